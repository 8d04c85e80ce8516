import { requireGm } from '../src/engine/gm/rights.ts';
import { removeUpload, upload, uploadsOf } from '../src/engine/uploads/uploads.ts';
import { editionName, editionOf, LATEST } from '../src/lib/edition.ts';
import { attachment, download } from '../src/ui/attachment.ts';
import { action, type Command, required, suggested } from '../src/ui/command.ts';
import { lines } from '../src/ui/message.ts';
import { plain } from '../src/ui/text/text.ts';

export const content: Command = {
  name: 'content',
  description: "This server's own navies, scenarios and star systems",
  subcommands: {
    upload: action({
      description: 'GM: add a navy, a scenario or a star system, or replace one with the same id',
      options: { file: required(attachment('A YAML or JSON file')) },
      async run(context, { file }) {
        await requireGm(context);
        const { kind, value } = await upload(context, await download(context, file));
        const warnings = (kind.warnings?.(value) ?? []).map((warning) => `⚠️ ${plain(warning)}`);
        const edition = editionOf(value);
        const advice =
          edition < LATEST && `-# To bring it over, write "edition: ${LATEST}" in its file and upload it again.`;
        return {
          text: lines(`Uploaded. It is for games of the ${editionName(edition)}.`, advice),
          body: [...warnings, ...kind.describe(value).map(plain)],
        };
      },
    }),
    list: action({
      description: 'What has been uploaded',
      options: {},
      async run(context) {
        const body = (await uploadsOf(context)).map(({ kind, value }) =>
          plain(`${value.name} (${value.id}), a ${kind.id} of the ${editionName(editionOf(value))}`),
        );
        return {
          text: body.length > 0 ? '### Uploads' : 'Nothing has been uploaded. A GM can use /content upload.',
          body,
        };
      },
    }),
    remove: action({
      description: 'GM: remove an upload. Games under way keep their own copy',
      options: {
        id: required(
          suggested('Its id', async (context) =>
            (await uploadsOf(context)).map(({ kind, value }) => ({ value: value.id, detail: kind.id })),
          ),
        ),
      },
      async run(context, { id }) {
        await removeUpload(context, id);
        return { text: `Removed ${plain(id)}.` };
      },
    }),
  },
};

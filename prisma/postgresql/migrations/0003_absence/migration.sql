CREATE TABLE "Letter" (
    "id" SERIAL NOT NULL,
    "gameId" INTEGER NOT NULL,
    "userId" TEXT,
    "seat" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,
    "dueAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Letter_pkey" PRIMARY KEY ("id")
);
ALTER TABLE "Letter" ADD CONSTRAINT "Letter_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "Letter_dueAt_idx" ON "Letter"("dueAt");

ALTER TABLE "Game" ADD COLUMN "pauses" TEXT;
ALTER TABLE "Seat" ADD COLUMN "standInId" TEXT;
ALTER TABLE "Seat" ADD COLUMN "ownerMisses" INTEGER NOT NULL DEFAULT 0;

-- A loan's stand-in was known only as the seat's player.
UPDATE "Seat" SET "standInId" = "userId" WHERE "returnAt" IS NOT NULL AND "ownerId" <> "userId";

-- A seat that was away and not lent had paused its game. That is over if play has since been resumed.
UPDATE "Seat" SET "returnAt" = NULL
WHERE "ownerId" IS NULL AND "gameId" IN (SELECT "id" FROM "Game" WHERE "pause" IS NULL OR "pause" = 'idle');

-- A seat that paused twice kept its first return, though the later one was announced and paid for.
UPDATE "Seat" SET "returnAt" = (SELECT "resumeAt" FROM "Game" WHERE "id" = "Seat"."gameId")
WHERE "ownerId" IS NULL AND EXISTS (
    SELECT 1 FROM "Game"
    WHERE "id" = "Seat"."gameId" AND "pause" = 'away'
      AND "resumeAt" > "Seat"."returnAt" AND "resumeAt" < "Seat"."returnAt" + "Seat"."daysPaused" * 86400000.0
      AND NOT EXISTS (
          SELECT 1 FROM "Seat" AS other
          WHERE other."gameId" = "Game"."id" AND other."ownerId" IS NULL AND other."returnAt" >= "Game"."resumeAt"
      )
);

-- An announced end that no seat accounts for is kept as a pause that the players agreed.
WITH found AS (
    SELECT "gameId", json_build_object(
        'by', 'away', 'seat', "seat", 'from', "returnAt" - "daysPaused" * 86400000.0, 'until', "returnAt"
    ) AS pause
    FROM "Seat" WHERE "ownerId" IS NULL AND "returnAt" IS NOT NULL
    UNION ALL
    SELECT "id", json_build_object('by', "pause") FROM "Game" WHERE "pause" IN ('idle', 'gm')
    UNION ALL
    SELECT "id", json_build_object('by', 'players', 'until', "resumeAt") FROM "Game"
    WHERE "pause" IN ('players', 'away') AND "resumeAt" IS NOT NULL AND ("pause" = 'players' OR NOT EXISTS (
        SELECT 1 FROM "Seat" WHERE "gameId" = "Game"."id" AND "ownerId" IS NULL AND "returnAt" >= "Game"."resumeAt"
    ))
)
UPDATE "Game" SET "pauses" = (
    SELECT json_build_object('format', 1, 'value', json_agg(pause))::text FROM found WHERE "gameId" = "Game"."id"
) WHERE "id" IN (SELECT "gameId" FROM found);

UPDATE "Seat" SET "returnAt" = NULL WHERE "ownerId" IS NULL;

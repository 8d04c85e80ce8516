ALTER TABLE "Game" ADD COLUMN "parentKind" TEXT;
UPDATE "Game" SET "parentKind" = 'campaign' WHERE "warId" IS NOT NULL;

ALTER TABLE "Game" ADD COLUMN "inPrivateThread" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "teamsRefused" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "archiveAt" REAL;
CREATE INDEX "Game_archiveAt_idx" ON "Game"("archiveAt");
ALTER TABLE "Seat" ADD COLUMN "team" INTEGER;
ALTER TABLE "Seat" ADD COLUMN "teamThreadId" TEXT;
ALTER TABLE "Seat" ADD COLUMN "teamMemberId" TEXT;
CREATE INDEX "Seat_teamThreadId_idx" ON "Seat"("teamThreadId");

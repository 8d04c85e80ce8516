CREATE TABLE "Revision" (
    "gameId" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    PRIMARY KEY ("digest", "gameId"),
    CONSTRAINT "Revision_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Revision_gameId_idx" ON "Revision"("gameId");

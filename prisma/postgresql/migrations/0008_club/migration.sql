ALTER TABLE "Game" ADD COLUMN "rated" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "forOthers" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Seat" ADD COLUMN "firstId" TEXT;
ALTER TABLE "Seat" ADD COLUMN "abandoned" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Seat_firstId_idx" ON "Seat"("firstId");

CREATE TABLE "Result" (
    "gameId" INTEGER NOT NULL,
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "at" TIMESTAMP(3),
    "number" INTEGER,
    "hasComputer" BOOLEAN NOT NULL DEFAULT false,
    "voided" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Result_pkey" PRIMARY KEY ("gameId"),
    CONSTRAINT "Result_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Result_serverId_kind_number_key" ON "Result"("serverId", "kind", "number");
CREATE INDEX "Result_at_idx" ON "Result"("at");

CREATE TABLE "Placing" (
    "gameId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT,
    "isComputer" BOOLEAN NOT NULL,
    "team" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "quit" BOOLEAN NOT NULL,
    "outcome" TEXT NOT NULL,
    "navy" TEXT,
    CONSTRAINT "Placing_pkey" PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "Placing_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Result" ("gameId") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Placing_userId_idx" ON "Placing"("userId");

CREATE TABLE "Ladder" (
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "results" INTEGER NOT NULL,
    "generation" INTEGER NOT NULL DEFAULT 0,
    "newest" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DOUBLE PRECISION,
    CONSTRAINT "Ladder_pkey" PRIMARY KEY ("serverId", "kind")
);
CREATE INDEX "Ladder_dueAt_idx" ON "Ladder"("dueAt");

CREATE TABLE "Rating" (
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "generation" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,
    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId", "serverId", "kind", "generation")
);
CREATE INDEX "Rating_serverId_kind_generation_mu_userId_idx" ON "Rating"("serverId", "kind", "generation", "mu", "userId");

CREATE TABLE "Seeker" (
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "pace" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,
    CONSTRAINT "Seeker_pkey" PRIMARY KEY ("serverId", "kind", "userId")
);

-- A game under way counts for whoever owns each seat now. A part of another game has no result.
UPDATE "Seat" SET "firstId" = COALESCE("ownerId", "userId")
WHERE "warSeat" IS NULL AND "gameId" IN (SELECT "id" FROM "Game" WHERE "status" = 'playing');

-- The bot reads these from the games' states.
INSERT INTO "Result" ("gameId", "serverId", "kind")
SELECT "id", "serverId", "kind" FROM "Game" WHERE "status" = 'over' AND "entries" > 0 AND "warId" IS NULL;

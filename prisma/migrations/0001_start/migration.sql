-- CreateTable
CREATE TABLE "Fleet" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "data" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "QuickCommander" (
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("serverId", "userId")
);

-- CreateTable
CREATE TABLE "QuickWeapon" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "asked" BOOLEAN NOT NULL DEFAULT false,
    "approvedFor" TEXT
);

-- CreateTable
CREATE TABLE "QuickFleet" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "data" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Upload" (
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("serverId", "kind", "key")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "threadId" TEXT,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "creatorId" TEXT,
    "hasGm" BOOLEAN NOT NULL DEFAULT true,
    "gmId" TEXT,
    "status" TEXT NOT NULL DEFAULT 'lobby',
    "version" INTEGER NOT NULL DEFAULT 0,
    "step" INTEGER NOT NULL DEFAULT 0,
    "entries" INTEGER NOT NULL DEFAULT 0,
    "secret" TEXT NOT NULL,
    "reroll" INTEGER NOT NULL DEFAULT 0,
    "settings" TEXT NOT NULL,
    "clock" TEXT NOT NULL,
    "state" TEXT,
    "dueAt" REAL,
    "pause" TEXT,
    "resumeAt" REAL,
    "motion" TEXT,
    "lastPost" INTEGER NOT NULL DEFAULT 0,
    "parked" TEXT,
    "warId" INTEGER,
    "meeting" INTEGER,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT,
    "captain" TEXT,
    "lineup" TEXT,
    "awaited" BOOLEAN NOT NULL DEFAULT false,
    "dueAt" REAL,
    "overdue" BOOLEAN NOT NULL DEFAULT false,
    "noticeAt" REAL,
    "remindAt" REAL,
    "warnAt" REAL,
    "misses" INTEGER NOT NULL DEFAULT 0,
    "vacant" BOOLEAN NOT NULL DEFAULT false,
    "ownerId" TEXT,
    "returnAt" REAL,
    "daysPaused" INTEGER NOT NULL DEFAULT 0,
    "warSeat" INTEGER,

    PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entry" (
    "gameId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "step" INTEGER NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "input" TEXT,
    "events" TEXT NOT NULL,
    "dice" TEXT,
    "act" TEXT,
    "reroll" INTEGER NOT NULL DEFAULT 0,
    "snapshot" TEXT,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("gameId", "number"),
    CONSTRAINT "Entry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Draft" (
    "gameId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "Draft_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Post" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "news" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME,
    "lease" TEXT,
    "doubtIn" TEXT,
    "doubtAt" DATETIME,
    "messageId" TEXT,
    "fault" TEXT,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Handled" (
    "interactionId" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Profile" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "zone" TEXT NOT NULL,
    "quietFrom" INTEGER NOT NULL,
    "quietTo" INTEGER NOT NULL,
    "notices" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Pulse" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "removedAt" DATETIME,
    "gmRoleId" TEXT,
    "defaults" TEXT
);

-- CreateTable
CREATE TABLE "Onlooker" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "userId"),
    CONSTRAINT "Onlooker_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Decree" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "ticket" INTEGER NOT NULL,
    "step" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "userId"),
    CONSTRAINT "Decree_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Fleet_serverId_userId_key_key" ON "Fleet"("serverId", "userId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "QuickWeapon_serverId_userId_key_key" ON "QuickWeapon"("serverId", "userId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "QuickFleet_serverId_userId_key_key" ON "QuickFleet"("serverId", "userId", "key");

-- CreateIndex
CREATE INDEX "Game_serverId_status_idx" ON "Game"("serverId", "status");

-- CreateIndex
CREATE INDEX "Game_channelId_idx" ON "Game"("channelId");

-- CreateIndex
CREATE INDEX "Game_threadId_idx" ON "Game"("threadId");

-- CreateIndex
CREATE INDEX "Game_dueAt_idx" ON "Game"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Game_warId_meeting_key" ON "Game"("warId", "meeting");

-- CreateIndex
CREATE INDEX "Seat_userId_idx" ON "Seat"("userId");

-- CreateIndex
CREATE INDEX "Seat_noticeAt_idx" ON "Seat"("noticeAt");

-- CreateIndex
CREATE INDEX "Seat_remindAt_idx" ON "Seat"("remindAt");

-- CreateIndex
CREATE INDEX "Seat_warnAt_idx" ON "Seat"("warnAt");

-- CreateIndex
CREATE INDEX "Post_status_gameId_idx" ON "Post"("status", "gameId");

-- CreateIndex
CREATE INDEX "Post_dueAt_idx" ON "Post"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Post_gameId_number_key" ON "Post"("gameId", "number");

-- CreateIndex
CREATE INDEX "Handled_at_idx" ON "Handled"("at");


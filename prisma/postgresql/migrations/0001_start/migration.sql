-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "Fleet" (
    "id" SERIAL NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "data" TEXT NOT NULL,

    CONSTRAINT "Fleet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "QuickCommander" (
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "QuickCommander_pkey" PRIMARY KEY ("serverId","userId")
);

-- CreateTable
CREATE TABLE "QuickWeapon" (
    "id" SERIAL NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "asked" BOOLEAN NOT NULL DEFAULT false,
    "approvedFor" TEXT,

    CONSTRAINT "QuickWeapon_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "QuickFleet" (
    "id" SERIAL NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "data" TEXT NOT NULL,

    CONSTRAINT "QuickFleet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("serverId","kind","key")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" SERIAL NOT NULL,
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
    "dueAt" DOUBLE PRECISION,
    "pause" TEXT,
    "resumeAt" DOUBLE PRECISION,
    "motion" TEXT,
    "lastPost" INTEGER NOT NULL DEFAULT 0,
    "parked" TEXT,
    "warId" INTEGER,
    "meeting" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT,
    "captain" TEXT,
    "lineup" TEXT,
    "awaited" BOOLEAN NOT NULL DEFAULT false,
    "dueAt" DOUBLE PRECISION,
    "overdue" BOOLEAN NOT NULL DEFAULT false,
    "noticeAt" DOUBLE PRECISION,
    "remindAt" DOUBLE PRECISION,
    "warnAt" DOUBLE PRECISION,
    "misses" INTEGER NOT NULL DEFAULT 0,
    "vacant" BOOLEAN NOT NULL DEFAULT false,
    "ownerId" TEXT,
    "returnAt" DOUBLE PRECISION,
    "daysPaused" INTEGER NOT NULL DEFAULT 0,
    "warSeat" INTEGER,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("gameId","seat")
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
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Draft" (
    "gameId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "Post" (
    "id" SERIAL NOT NULL,
    "gameId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "news" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3),
    "lease" TEXT,
    "doubtIn" TEXT,
    "doubtAt" TIMESTAMP(3),
    "messageId" TEXT,
    "fault" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Post_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Handled" (
    "interactionId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Handled_pkey" PRIMARY KEY ("interactionId")
);

-- CreateTable
CREATE TABLE "Profile" (
    "userId" TEXT NOT NULL,
    "zone" TEXT NOT NULL,
    "quietFrom" INTEGER NOT NULL,
    "quietTo" INTEGER NOT NULL,
    "notices" TEXT NOT NULL,

    CONSTRAINT "Profile_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Pulse" (
    "id" INTEGER NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Pulse_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Server" (
    "id" TEXT NOT NULL,
    "removedAt" TIMESTAMP(3),
    "gmRoleId" TEXT,
    "defaults" TEXT,

    CONSTRAINT "Server_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Onlooker" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Onlooker_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Decree" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "ticket" INTEGER NOT NULL,
    "step" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Decree_pkey" PRIMARY KEY ("gameId","userId")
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

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Onlooker" ADD CONSTRAINT "Onlooker_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decree" ADD CONSTRAINT "Decree_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;


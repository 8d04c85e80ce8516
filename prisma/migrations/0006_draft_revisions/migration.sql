-- SQLite cannot drop a column's NOT NULL in place.
CREATE TABLE "new_Draft" (
    "gameId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "data" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "edits" TEXT,

    PRIMARY KEY ("gameId", "seat"),
    CONSTRAINT "Draft_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Draft" ("gameId", "seat", "data") SELECT "gameId", "seat", "data" FROM "Draft";
DROP TABLE "Draft";
ALTER TABLE "new_Draft" RENAME TO "Draft";

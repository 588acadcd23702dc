-- A library of version 1, as SQL.
PRAGMA application_id = 1398894161;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
        row INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        fingerprint TEXT NOT NULL,
        imported_as TEXT,       -- the fingerprint before any change
        batch INTEGER NOT NULL, -- rises with each game stored or file imported
        deleted INTEGER,        -- when, in seconds since 1970
        game TEXT NOT NULL,
        rule TEXT NOT NULL,
        first TEXT NOT NULL,
        second TEXT NOT NULL,
        first_seat TEXT,
        second_seat TEXT,
        event TEXT NOT NULL,
        day INTEGER NOT NULL,   -- 20240131, with zeros for what is not known
        result TEXT NOT NULL,
        plies INTEGER NOT NULL,
        set_up INTEGER NOT NULL,
        played INTEGER NOT NULL,
        level INTEGER,          -- of the built-in engine that a person played against
        score TEXT,             -- of the one person who played
        words TEXT NOT NULL
    ) STRICT;
INSERT INTO "games" VALUES(1,'3649531058ec19f7b0bf55203eefe28d','3649531058ec19f7b0bf55203eefe28d','3649531058ec19f7b0bf55203eefe28d',1,NULL,'chess','standard','','Sanqi 1','person','1','',20261224,'0-1',5,0,1,1,'loss',' sanqi 1');
INSERT INTO "games" VALUES(4,'0711a8406b3e08d1fb7a7dd31d30bfb4','0711a8406b3e08d1fb7a7dd31d30bfb4','0711a8406b3e08d1fb7a7dd31d30bfb4',1,NULL,'gomoku','renju','Sanqi 5','','5','person','',20261223,'1-0',4,0,1,5,'loss','sanqi 5 ');
INSERT INTO "games" VALUES(7,'5faf36471509b3954a14dd427d3d1db7','5faf36471509b3954a14dd427d3d1db7','5faf36471509b3954a14dd427d3d1db7',1,NULL,'xiangqi','wxf','Sanqi 4','','4','person','',20261221,'1/2-1/2',3,0,1,4,'draw','sanqi 4 ');
INSERT INTO "games" VALUES(36,'f3c212c03c0e9c5b42da17719dcc8690','f3c212c03c0e9c5b42da17719dcc8690','f3c212c03c0e9c5b42da17719dcc8690',3,NULL,'chess','standard','','',NULL,NULL,'y',0,'*',1,0,0,NULL,NULL,'  y');
CREATE TABLE records (
        row INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        ron TEXT NOT NULL
    ) STRICT;
INSERT INTO "records" VALUES(1,'(version: 1, games: [
(
rule: Chess,
tags: [
("FirstSeat", "person"),
("SecondSeat", "1"),
("Second", "Sanqi 1"),
("Date", "2026.12.24"),
("Round", "0"),
],
result: "0-1",
moves: [
(play: "e2e4"),
(play: "e7e5"),
(play: "g1f3"),
(play: "b8c6"),
(play: "f1c4"),
],
),
])
');
INSERT INTO "records" VALUES(4,'(version: 1, games: [
(
rule: Renju,
tags: [
("FirstSeat", "5"),
("SecondSeat", "person"),
("First", "Sanqi 5"),
("Date", "2026.12.23"),
("Round", "3"),
],
result: "1-0",
moves: [
(play: "h8"),
(play: "h9"),
(play: "i9"),
(play: "g7"),
],
),
])
');
INSERT INTO "records" VALUES(7,'(version: 1, games: [
(
rule: Wxf,
tags: [
("FirstSeat", "4"),
("SecondSeat", "person"),
("First", "Sanqi 4"),
("Date", "2026.12.21"),
("Round", "6"),
],
result: "1/2-1/2",
moves: [
(play: "h2e2"),
(play: "h9g7"),
(play: "h0g2"),
],
),
])
');
INSERT INTO "records" VALUES(36,'(version: 1, games: [
(
rule: Chess,
tags: [
("Event", "y"),
],
result: "*",
moves: [
(play: "e2e4"),
],
),
])
');
CREATE INDEX by_day ON games (day DESC, batch DESC, row, game, result, played, words, deleted)
        WHERE deleted IS NULL;
CREATE INDEX by_batch ON games (batch DESC, row, day, game, result, played, words, deleted);
CREATE INDEX by_fingerprint ON games (fingerprint);
CREATE INDEX by_import ON games (imported_as);
CREATE INDEX by_level ON games (game, level) WHERE level IS NOT NULL;
CREATE INDEX by_deleted ON games (deleted) WHERE deleted IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4189);
COMMIT;

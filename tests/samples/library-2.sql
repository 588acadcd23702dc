-- A library of version 2, as SQL.
PRAGMA application_id = 1398894161;
PRAGMA user_version = 2;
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
INSERT INTO "games" VALUES(4190,'489d96ad8923f2135db456a222663d9a','a989fac3aba2a966221587a251d2dfb7','a989fac3aba2a966221587a251d2dfb7',4,NULL,'chess','standard','Lǚ Qīn','胡榮華',NULL,NULL,'',20250102,'1/2-1/2',12,0,0,NULL,NULL,'lu qin 胡荣华');
INSERT INTO "games" VALUES(4191,'d44ac2b42cfa3289d0b6debaa2b90419','31bd1715f8069d9da74a72c4d592e920','31bd1715f8069d9da74a72c4d592e920',4,NULL,'chess','chess960','','',NULL,NULL,'',0,'*',2,1,0,NULL,NULL,' ');
CREATE TABLE lines (
        row INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        files INTEGER,
        first_words TEXT,
        second_words TEXT,
        first_rating INTEGER,
        second_rating INTEGER,
        moves BLOB              -- the main line, packed
    ) STRICT;
INSERT INTO "lines" VALUES(1,8,'','sanqi 1',NULL,NULL,X'061C1A2403151CAA029A');
INSERT INTO "lines" VALUES(4,15,'sanqi 5','',NULL,NULL,X'8070807F80808060');
INSERT INTO "lines" VALUES(7,9,'sanqi 4','',NULL,NULL,X'0C962C450398');
INSERT INTO "lines" VALUES(36,8,'','',NULL,NULL,X'061C');
INSERT INTO "lines" VALUES(4190,8,'lu qin','胡荣华',2100,2200,X'061C1F2D0E2419A3C34F122B4023C30F1A2C15B21EB41939C20452391E3E4C3D403FC303C0001C39');
INSERT INTO "lines" VALUES(4191,8,'','',NULL,NULL,X'40004A0142024003400440054A06400740384C39443A403B403C403D4C3E403FC1001D3E4C3DC3030101400142024A03C300');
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
INSERT INTO "records" VALUES(4190,'(version: 1, games: [
(
rule: Chess,
tags: [
("First", "Lǚ Qīn"),
("Second", "胡榮華"),
("WhiteElo", "2100"),
("BlackElo", "2200"),
("Date", "2025.01.02"),
],
result: "1/2-1/2",
moves: [
(play: "e2e4"),
(play: "g8f6"),
(play: "e4e5"),
(play: "d7d5"),
(play: "e5d6"),
(play: "e7e6"),
(play: "d6c7"),
(play: "f8e7"),
(play: "c7b8n"),
(play: "e8g8"),
(play: "pass"),
(play: "a8b8"),
],
),
])
');
INSERT INTO "records" VALUES(4191,'(version: 1, games: [
(
rule: Chess960,
start: Fen("1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 b KQkq - 0 1"),
result: "*",
moves: [
(play: "c8g8"),
(play: "c1b1"),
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
CREATE INDEX unindexed ON lines (row) WHERE moves IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4191);
COMMIT;

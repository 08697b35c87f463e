PRAGMA application_id = 1952932716;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE entries (
        question INTEGER NOT NULL REFERENCES questions, who TEXT NOT NULL, name TEXT NOT NULL, guess REAL,
        trials INTEGER NOT NULL DEFAULT 0, total REAL NOT NULL DEFAULT 0, squares REAL NOT NULL DEFAULT 0,
        real_trials INTEGER NOT NULL DEFAULT 0, real_total REAL NOT NULL DEFAULT 0,
        real_squares REAL NOT NULL DEFAULT 0, batches TEXT NOT NULL DEFAULT '[]', serial INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (question, who));
INSERT INTO "entries" VALUES(1,'pupil:1','Ñu',2.5,0,0.0,0.0,3,8.0,26.0,'[{"trials":2,"total":7,"squares":25},{"trials":1,"total":1,"squares":1}]',0);
INSERT INTO "entries" VALUES(1,'code:4BMT','',3.0,0,0.0,0.0,3,12.0,74.0,'[{"trials":3,"total":12.0,"squares":74.0}]',17);
CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, nickname TEXT NOT NULL DEFAULT '', joined REAL NOT NULL DEFAULT 0, seen REAL NOT NULL DEFAULT 0);
INSERT INTO "pupils" VALUES(1,'sample','Ñu',1700000000.0,0.0);
CREATE TABLE questions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, exploration TEXT NOT NULL, settings TEXT NOT NULL,
        turn INTEGER NOT NULL, revealed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "questions" VALUES(1,'five_thousand','opening','{"opening": 750, "big_sets": true}',1,0);
CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "records" VALUES('pupils/1/current','"first"');
INSERT INTO "records" VALUES('undo/1','[{"kind":"codes","before":{"code:4BMT":null},"after":{"code:4BMT":{"who":"code:4BMT","name":"","guess":3.0,"simulated":{"trials":0,"total":0.0,"squares":0.0},"batches":[{"trials":3,"total":12.0,"squares":74.0}],"serial":17}}}]');
CREATE TABLE refusals (game TEXT, rule TEXT, times INTEGER NOT NULL, PRIMARY KEY (game, rule));
CREATE TABLE solved (pupil INTEGER, game TEXT, task TEXT, PRIMARY KEY (pupil, game, task));
CREATE TABLE tokens (join_token TEXT NOT NULL, teacher_token TEXT NOT NULL);
INSERT INTO "tokens" VALUES('SAMPLE22','sample');
CREATE TRIGGER records_have_a_pupil BEFORE INSERT ON records
            WHEN NEW.key LIKE 'pupils/%' AND CAST(substr(NEW.key, 8) AS INTEGER) NOT IN (SELECT id FROM pupils)
            BEGIN SELECT RAISE(ABORT, 'no such pupil'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('questions',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',1);
COMMIT;

PRAGMA application_id = 1952932716;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE entries (
        question INTEGER NOT NULL REFERENCES questions, who TEXT NOT NULL, name TEXT NOT NULL, guess REAL,
        trials INTEGER NOT NULL DEFAULT 0, total REAL NOT NULL DEFAULT 0, squares REAL NOT NULL DEFAULT 0,
        real_trials INTEGER NOT NULL DEFAULT 0, real_total REAL NOT NULL DEFAULT 0,
        real_squares REAL NOT NULL DEFAULT 0, batches TEXT NOT NULL DEFAULT '[]', serial INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (question, who));
CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, nickname TEXT NOT NULL DEFAULT '', joined REAL NOT NULL DEFAULT 0, seen REAL NOT NULL DEFAULT 0, code TEXT, listed INTEGER NOT NULL DEFAULT 0, steered REAL NOT NULL DEFAULT 0);
INSERT INTO "pupils" VALUES(1,'98klIVptjenFpSvD9fWjWGL0','Ñu',1.79859027848056244854e+09,0.0,'NMEYMY',1,0.0);
CREATE TABLE questions (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, exploration TEXT NOT NULL, settings TEXT NOT NULL,
        turn INTEGER NOT NULL, revealed INTEGER NOT NULL DEFAULT 0);
CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "records" VALUES('assignments/000001','{"id":"f4a664595a78","title":"Dice","is_test":false,"items":[{"type":"exercise","kind":"either-die"},{"type":"task","game":"checkers","task":"step"},{"type":"choice","prompt":"Which is likelier?","hint":"Count.","choices":["A total of 7","A total of 12"],"right":0},{"type":"number","prompt":"At least one 6 in {n: 2-5} throws?","worth":2,"idea":"Complements","answer":"1 - (5/6)^{n}"},{"type":"written","prompt":"Why?","worth":3}],"without":[],"state":"open"}');
INSERT INTO "records" VALUES('pupils/1/work/answers/f4a664595a78/00/000','{"given":["11/36"],"right":true,"seed":1947136499,"asked":"You roll two dice. What is the chance that at least one shows 3?","at":1798590278.6476605}');
INSERT INTO "records" VALUES('pupils/1/work/answers/f4a664595a78/01/000','{"given":["11-15"],"right":true,"seed":50970980,"asked":"You are Black. Tap your man, then a dark square diagonally in front of it. Dragging works too.","at":1798590278.7457163}');
INSERT INTO "records" VALUES('pupils/1/work/answers/f4a664595a78/02/000','{"given":["0"],"right":true,"seed":2583728350,"asked":"Which is likelier?","at":1798590278.766666}');
INSERT INTO "records" VALUES('pupils/1/work/answers/f4a664595a78/03/000','{"given":["91/216"],"right":true,"seed":3976699977,"asked":"At least one 6 in 3 throws?","at":1798590278.7846503}');
INSERT INTO "records" VALUES('pupils/1/work/answers/f4a664595a78/04/000','{"given":["Because."],"seed":1935881707,"asked":"Why?","at":1798590278.8068352}');
INSERT INTO "records" VALUES('pupils/1/work/marks/f4a664595a78/4','{"mark":2.0,"comment":"Bien"}');
INSERT INTO "records" VALUES('room','{"door_open":false}');
CREATE TABLE refusals (game TEXT, rule TEXT, times INTEGER NOT NULL, PRIMARY KEY (game, rule));
CREATE TABLE solved (pupil INTEGER, game TEXT, task TEXT, PRIMARY KEY (pupil, game, task));
CREATE TABLE tokens (join_token TEXT NOT NULL, teacher_token TEXT NOT NULL);
INSERT INTO "tokens" VALUES('TMWY6372','Q-Hl6m20hooHI_8UP1JoeKmehoc_BWAZ');
CREATE TRIGGER records_have_a_pupil BEFORE INSERT ON records
            WHEN NEW.key LIKE 'pupils/%' AND CAST(substr(NEW.key, 8) AS INTEGER) NOT IN (SELECT id FROM pupils)
            BEGIN SELECT RAISE(ABORT, 'no such pupil'); END;
CREATE UNIQUE INDEX one_pupil_to_a_code ON pupils (code);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',1);
COMMIT;

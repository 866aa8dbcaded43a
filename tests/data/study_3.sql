-- A study as schema 3 stores it, with simulated participants, not people. Every later version must open it.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE answers (
            pseudonym TEXT NOT NULL REFERENCES participants ON DELETE CASCADE,
            step INTEGER NOT NULL,
            item TEXT NOT NULL,
            answer NOT NULL,
            answered_at TEXT NOT NULL,
            PRIMARY KEY (pseudonym, step, item)
        );
INSERT INTO "answers" VALUES('P001',1,'age',71,'2026-12-26T13:08:03+00:00');
INSERT INTO "answers" VALUES('P001',1,'remark','simulated','2026-12-26T13:08:03+00:00');
INSERT INTO "answers" VALUES('P002',1,'age',38,'2026-12-26T13:08:04+00:00');
INSERT INTO "answers" VALUES('P002',1,'remark','simulated','2026-12-26T13:08:04+00:00');
INSERT INTO "answers" VALUES('P001',5,'enjoyment_1',4,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',5,'enjoyment_2',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',5,'engrossment_1',3,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',5,'engrossment_2',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',5,'gratification_1',4,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',5,'gratification_2',3,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',5,'enjoyment_1',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',5,'enjoyment_2',1,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',5,'engrossment_1',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',5,'engrossment_2',4,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',5,'gratification_1',3,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',5,'gratification_2',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',9,'enjoyment_1',1,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',9,'enjoyment_2',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',9,'engrossment_1',4,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',9,'engrossment_2',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',9,'gratification_1',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P001',9,'gratification_2',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',9,'enjoyment_1',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',9,'enjoyment_2',1,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',9,'engrossment_1',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',9,'engrossment_2',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',9,'gratification_1',2,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P002',9,'gratification_2',1,'2026-12-26T13:08:27+00:00');
INSERT INTO "answers" VALUES('P003',1,'remark','左','2026-12-26T13:08:27+00:00');
CREATE TABLE characters (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            numbers TEXT NOT NULL,
            UNIQUE (name, numbers)
        );
INSERT INTO "characters" VALUES(1,'EVEN','[400, 200, 40, -40, 1, 0, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 0, 60, 0, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 0, 32, 4, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 0, 24, 7, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 0, 20, -10, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 60, 0, 0, 150, 250, 125, 305, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 0, 5, 0, -20, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 5, 4, -19, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 5, -3, -19, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 30, 0, 0, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 1, 30, 0, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 0, 30, 0, 0, 150, 250, 125, 305, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 0, 12, 0, 0, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 1, 1, 10, 0, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 10, 0, 0, 150, 250, 125, 305, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 10, 0, 0, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 1, 14, 0, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 14, 0, 0, 150, 250, 125, 305, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 20, 0, 0, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 1, 14, 0, 0, 150, 250, 25, 305, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 26, 0, 0, 150, 250, 25, 305, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 24, 0, 0, 150, 250, 25, 305, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 4, 0, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 62, 5, 0, 150, 250, 25, 305, 0, 230, 305, 80, 170, 0, 0, 36, 2, 5, 0, -20, 0, 0, 3, 0, 0, 0, 4, 0, -1, -1, 10, 0, 0, 70, 5, 0, 150, 250, 25, 305, 0, 230, 320, 80, 170, 0, 0, 44, 2, 8, 0, -45, 0, 0, 5, 0, 0, 0, 4, 0, -1, -1, 10, 0, 0, 36, -2, 0, 150, 250, 25, 305, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 40, -3, -16, 150, 250, 25, 305, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 40, 5, 0, 150, 250, 25, 305, 0, 220, 345, 60, 110, 0, 0, 24, 4, 4, 0, 0, 6, 2, 3, 5, 0, 8, 1, 0, -1, -1, 10, 0, 0, 52, 5, 0, 150, 250, 25, 305, 0, 220, 380, 125, 185, 0, 0, 30, 4, 6, 0, 0, 8, 2, 4, 7, 0, 8, 1, 0, -1, -1, 10, 0, 0, 44, 3, 0, 150, 250, 125, 305, 1, 220, 335, 160, 205, 0, 0, 26, 4, 3, 0, 0, 5, 2, 2, 5, 0, 8, 1, 0, -1, -1, 10, 0, 0, 64, 3, 0, 150, 250, 125, 305, 1, 220, 365, 265, 303, 0, 0, 38, 4, 4, 0, 0, 6, 2, 3, 5, 0, 8, 3, 0, -1, -1, 10, 0, 0, 34, 0, 0, 150, 250, 25, 305, 2, 220, 335, 100, 190, 0, 0, 24, 6, 4, 0, 0, 6, 2, 3, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 38, 0, 0, 150, 250, 25, 305, 2, 220, 365, 170, 260, 0, 0, 26, 8, 6, 0, 0, 8, 2, 4, 7, 0, 8, 2, 0, -1, -1, 10, 0, 1, 36, 0, 0, 150, 250, 25, 305, 2, 215, 310, 160, 250, 0, 0, 24, 8, 3, 0, 0, 5, 2, 2, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 40, 0, 0, 150, 250, 25, 305, 2, 215, 320, 230, 305, 0, 0, 26, 8, 4, 0, 0, 6, 2, 3, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 54, 9, 0, 150, 250, 25, 305, 0, 220, 335, 55, 110, 0, 0, 32, 4, 5, 0, 0, 7, 2, 3, 7, 0, 8, 1, 0, -1, -1, 10, 0, 0, 68, 6, 0, 150, 250, 25, 305, 0, 220, 350, 40, 170, 0, 0, 42, 4, 6, 0, 0, 8, 2, 4, 7, 0, 8, 2, 0, -1, -1, 10, 0, 0, 56, 0, 0, 150, 250, 125, 305, 1, 220, 305, 10, 150, 0, 0, 30, 5, 4, 0, 0, 6, 2, 3, 4, -7, 8, 1, 0, -1, -1, 10, 0, 0, 78, 0, 0, 150, 250, 125, 305, 1, 220, 380, 265, 303, 0, 0, 46, 4, 5, 0, 0, 7, 2, 3, 6, -4, 8, 3, 1, -1, -1, 10, 0, 0, 40, 3, 0, 150, 250, 25, 305, 2, 220, 335, 80, 160, 0, 0, 26, 6, 4, 0, 0, 6, 2, 3, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 44, 3, 0, 150, 250, 25, 305, 2, 220, 375, 150, 220, 0, 0, 28, 8, 5, 0, 0, 7, 2, 3, 7, 0, 8, 2, 0, -1, -1, 10, 0, 1, 38, 0, 0, 150, 250, 25, 305, 2, 215, 300, -10, 110, 0, 0, 24, 6, 3, 0, 0, 5, 2, 2, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 44, 0, 0, 150, 250, 25, 305, 2, 215, 335, 10, 130, 0, 0, 28, 6, 4, 0, 0, 6, 2, 3, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 62, 0, 0, 150, 250, 25, 305, 0, 270, 320, 62, 112, 6, 0, 32, 110, 4, 1, -30, 0, 0, 3, 5, 0, 8, 1, 0, -1, -1, 10, 0, 0, 70, 0, 0, 150, 250, 25, 305, 0, 270, 330, 110, 170, 8, 0, 38, 90, 7, 2, -60, 0, 0, 4, 8, 0, 8, 1, 0, -1, -1, 10, 0, 0, 66, 4, 0, 150, 250, 25, 305, 0, 220, 305, -20, 130, 0, 0, 32, 6, 5, 0, 0, 7, 2, 3, 4, -9, 8, 1, 0, -1, -1, 10, 0, 0, 72, 6, 0, 150, 250, 25, 305, 0, 220, 320, -40, 150, 0, 0, 38, 6, 9, 2, -70, 0, 0, 5, 6, -11, 8, 1, 1, -1, -1, 10, 0, 0, 64, 14, 0, 150, 250, 25, 305, 0, 220, 360, 130, 190, 0, 0, 34, 5, 4, 0, 0, 6, 2, 3, 6, 0, 8, 1, 0, -1, -1, 10, 0, 0, 74, 11, 0, 150, 250, 25, 305, 0, 220, 385, 70, 160, 0, 0, 40, 6, 8, 2, -60, 0, 0, 5, 9, -6, 8, 1, 1, -1, -1, 10, 0, 0, 46, 0, -4, 150, 250, 25, 305, 2, 260, 305, 110, 155, 6, 3, 26, 70, 3, 1, -30, 0, 0, 2, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 50, 0, -6, 150, 250, 25, 305, 2, 260, 320, 110, 170, 7, 4, 30, 70, 6, 2, -60, 0, 0, 4, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 46, 4, 0, 150, 250, 25, 305, 2, 215, 310, 0, 150, 0, 0, 26, 8, 5, 1, -30, 0, 0, 3, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 50, 5, 0, 150, 250, 25, 305, 2, 215, 345, 210, 305, 0, 0, 30, 8, 7, 2, -60, 0, 0, 4, 7, -4, 8, 2, 1, -1, -1, 10, 0, 1, 46, 5, 0, 150, 250, 25, 305, 2, 220, 340, 90, 180, 0, 0, 26, 8, 5, 1, -30, 0, 0, 3, 5, 0, 8, 2, 0, -1, -1, 10, 0, 1, 50, 6, 0, 150, 250, 25, 305, 2, 220, 375, 140, 230, 0, 0, 30, 8, 7, 2, -60, 0, 0, 4, 8, -5, 8, 2, 1, -1, -1, 10, 0, 1, 84, 0, 0, 150, 250, 25, 305, 0, 270, 380, 90, 200, 9, 0, 48, 100, 14, 5, -150, 0, 0, 8, 10, -8, 8, 1, 1, -1, -1, 10, 0, 0]');
CREATE TABLE events (
            pseudonym TEXT NOT NULL REFERENCES participants ON DELETE CASCADE,
            step INTEGER NOT NULL,
            happened_at TEXT NOT NULL,
            kind TEXT NOT NULL,
            program_version TEXT NOT NULL
        );
INSERT INTO "events" VALUES('P001',0,'2026-12-26T13:08:03+00:00','consented','0.1.0');
INSERT INTO "events" VALUES('P002',0,'2026-12-26T13:08:03+00:00','consented','0.1.0');
INSERT INTO "events" VALUES('P001',1,'2026-12-26T13:08:03+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',1,'2026-12-26T13:08:04+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',2,'2026-12-26T13:08:23+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',3,'2026-12-26T13:08:23+00:00','allocated','0.1.0');
INSERT INTO "events" VALUES('P002',2,'2026-12-26T13:08:23+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',3,'2026-12-26T13:08:23+00:00','allocated','0.1.0');
INSERT INTO "events" VALUES('P001',3,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',3,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',4,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',4,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',5,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',5,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',6,'2026-12-26T13:08:27+00:00','moved_on','0.1.0');
INSERT INTO "events" VALUES('P002',6,'2026-12-26T13:08:27+00:00','moved_on','0.1.0');
INSERT INTO "events" VALUES('P001',7,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',7,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',8,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',8,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',9,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',9,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P001',10,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P002',10,'2026-12-26T13:08:27+00:00','completed','0.1.0');
INSERT INTO "events" VALUES('P003',0,'2026-12-26T13:08:27+00:00','consented','0.1.0');
CREATE TABLE intentions (
            game_id TEXT NOT NULL REFERENCES werewolf_games ON DELETE CASCADE,
            day INTEGER NOT NULL,
            kind TEXT NOT NULL,
            target INTEGER,
            granted INTEGER,
            outcome INTEGER,
            prevailed INTEGER,
            PRIMARY KEY (game_id, day, kind)
        );
INSERT INTO "intentions" VALUES('P001-4',1,'execute',5,1,5,1);
INSERT INTO "intentions" VALUES('P001-4',2,'execute',4,1,4,1);
INSERT INTO "intentions" VALUES('P002-4',1,'execute',3,0,4,0);
INSERT INTO "intentions" VALUES('P002-4',2,'execute',3,0,1,0);
INSERT INTO "intentions" VALUES('P001-8',1,'execute',2,0,3,0);
INSERT INTO "intentions" VALUES('P001-8',2,'execute',2,0,1,0);
INSERT INTO "intentions" VALUES('P002-8',1,'execute',4,1,4,1);
CREATE TABLE participants (
            pseudonym TEXT PRIMARY KEY,
            status TEXT NOT NULL,
            token TEXT UNIQUE,
            language TEXT,
            group_number INTEGER,
            step INTEGER NOT NULL,
            step_began_at TEXT,
            shown INTEGER NOT NULL,
            seen_at TEXT
        );
INSERT INTO "participants" VALUES('P001','finished','i_vF2yCBTriRNhjxATmnzw','en',0,11,'2026-12-26T13:08:27.871432+00:00',0,'2026-12-26T13:08:27+00:00');
INSERT INTO "participants" VALUES('P002','finished','Y4Giu8Jw4ro-8xWQ68yn0w','en',1,11,'2026-12-26T13:08:27.874910+00:00',0,'2026-12-26T13:08:27+00:00');
INSERT INTO "participants" VALUES('P003','active','79IwC0SEDWBkufB-W6h35w','en',NULL,1,'2026-12-26T13:08:27.892513+00:00',0,'2026-12-26T13:08:27+00:00');
INSERT INTO "participants" VALUES('P004','withdrawn',NULL,NULL,NULL,0,NULL,0,NULL);
CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL UNIQUE,
            created_at TEXT NOT NULL
        , profile TEXT NOT NULL DEFAULT '{}');
INSERT INTO "players" VALUES(1,'P001','p001','2026-12-26T13:08:23+00:00','{}');
INSERT INTO "players" VALUES(2,'P002','p002','2026-12-26T13:08:23+00:00','{}');
CREATE TABLE rounds (
            session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            number INTEGER NOT NULL,
            ended_at TEXT NOT NULL,
            frames INTEGER NOT NULL,
            player_hp INTEGER NOT NULL,
            opponent_hp INTEGER NOT NULL,
            bal REAL,
            right_arm REAL,
            left_arm REAL,
            right_leg REAL,
            left_leg REAL,
            unfiltered_right_arm REAL,
            unfiltered_left_arm REAL,
            unfiltered_right_leg REAL,
            unfiltered_left_leg REAL,
            motions TEXT NOT NULL,
            timeline TEXT NOT NULL,
            counteractions TEXT NOT NULL,
            inputs BLOB NOT NULL, health TEXT,
            PRIMARY KEY (session_id, number)
        );
INSERT INTO "rounds" VALUES(1,1,'2026-12-26T13:08:23+00:00',60,144,150,9.71428571428571419055e-01,4.18,4.04,3.78000000000000024868e+00,3.87,4.18,4.04,3.78000000000000024868e+00,3.87,'[[0, "step_forward"], [42, "crouch"]]','[[4.18, 4.04, 3.7800000000000002, 3.87]]','{"FOR_JUMP": {"crouch": 1}, "STAND_B": {"crouch": 1}}',X'02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF020702FF02FF02FF02FF021C01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF05FF05FF05FF05FF05FF05FF05FF05FF05FF05FF05FF051C05FF05FF05FF05FF05FF05FF',NULL);
INSERT INTO "rounds" VALUES(2,1,'2026-12-26T13:08:23+00:00',60,144,146,6.68685645063597844384e-01,13.99,8.65,2.51999999999999957367e+00,2.38999999999999968025e+00,13.99,8.65,2.51999999999999957367e+00,2.38999999999999968025e+00,'[[0, "step_forward"], [20, "punch_right"], [50, "guard"]]','[[13.99, 8.65, 2.5199999999999996, 2.3899999999999997]]','{"STAND_B": {"punch_right": 1}}',X'02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF021C02FF02FF02FF02FF02FF1BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF0AFF0AFF0AFF0AFF0AFF0AFF0AFF0AFF0A1C0AFF',NULL);
INSERT INTO "rounds" VALUES(3,1,'2026-12-26T13:08:27+00:00',240,150,146,0.550287750068512,2.79799999999999968744e+01,11.96,8.51,8.12000000000000099475e+00,2.79799999999999968744e+01,11.96,8.51,8.12000000000000099475e+00,'[[0, "step_forward"], [20, "jump"], [65, "punch_right"], [143, "punch_right"], [173, "step_forward"], [234, "punch_right"]]','[[8.56, 8.56, 6.15, 6.15], [14.39, 9.05, 6.66, 6.53], [22.15, 11.47, 8.0, 7.74], [27.979999999999997, 11.96, 8.51, 8.120000000000001]]','{"FORWARD_WALK": {"jump": 1, "punch_right": 1}, "STAND": {"jump": 1, "punch_right": 1}, "STAND_GUARD": {"jump": 1}, "FOR_JUMP": {"punch_right": 1}, "AIR": {"punch_right": 1}, "AIR_GUARD": {"punch_right": 1}, "AIR_A": {"punch_right": 1}, "BACK_STEP": {"punch_right": 5, "step_forward": 2}, "STAND_D_DB_BA": {"punch_right": 1}}',X'02FF0202020202020202020202020202020202010201020102010201020102010201020A020A020A060A010A010A010A010A010701FF01FF01FF01FF01090109010901090109010901090109010C010C010C010C010C010C010C010C011F01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01041BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1B0401FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF01FF01FF01FF01FF01FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF020402FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF0202020202020202020202020202020202010201020102010201020102010201022F02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF01FF1BFF01FF01FF01FF01FF01FF',NULL);
INSERT INTO "rounds" VALUES(4,1,'2026-12-26T13:08:27+00:00',240,140,142,4.2857142857142865866e-01,33.41,12.05,4.87999999999999900524e+00,4.35999999999999943156e+00,33.41,12.05,4.87999999999999900524e+00,4.35999999999999943156e+00,'[[0, "step_forward"], [40, "punch_right"], [70, "guard"], [103, "punch_right"], [167, "step_forward"], [177, "punch_right"], [213, "punch_right"]]','[[7.76, 2.42, 1.3399999999999999, 1.21], [19.82, 9.14, 3.0299999999999994, 2.7699999999999996], [27.58, 11.56, 4.369999999999999, 3.9799999999999995], [33.41, 12.05, 4.879999999999999, 4.359999999999999]]','{"BACK_STEP": {"punch_right": 1, "step_forward": 2}, "STAND_B": {"punch_right": 1}, "STAND_D_DB_BA": {"punch_right": 2}}',X'02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF020402FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF021C02FF02FF02FF02FF02FF1BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF0AFF0AFF0AFF0AFF0AFF0AFF0AFF0AFF0A2F0AFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF1BFF01FF01FF01FF01FF012F01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1BFF1BFF1B2F1BFF1BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF',NULL);
INSERT INTO "rounds" VALUES(5,1,'2026-12-26T13:08:27+00:00',240,133,144,4.6236210253082415944e-01,14.98,9.22,15.84,5.03,14.98,9.22,15.84,5.03,'[[0, "step_forward"], [20, "kick_right"], [69, "step_forward"], [97, "kick_right"], [154, "step_forward"], [194, "punch_right"]]','[[3.61, 3.4, 7.25, 1.9100000000000001], [7.22, 6.8, 14.5, 3.8200000000000003], [9.15, 8.73, 15.33, 4.65], [14.98, 9.22, 15.84, 5.03]]','{"FORWARD_WALK": {"kick_right": 1}, "FOR_JUMP": {"step_forward": 1}, "CROUCH_A": {"step_forward": 1}, "STAND_B": {"kick_right": 1, "step_forward": 1}, "STAND_FA": {"punch_right": 1}}',X'02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF0202020202020202020202021C0201020102010201020102010701FF01FF01FF01FF011D01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF02FF021C02FF02FF02FF02FF02FF02FF02FF02FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1CFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF011C01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF012301FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF012301FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF',NULL);
INSERT INTO "rounds" VALUES(6,1,'2026-12-26T13:08:27+00:00',240,150,146,3.79661016949152607669e-01,24.96,8.73,10.44,4.71,24.96,8.73,10.44,4.71,'[[0, "step_forward"], [20, "punch_right"], [50, "punch_right"], [80, "step_forward"], [150, "kick_right"], [195, "step_forward"], [217, "punch_right"]]','[[13.59, 2.91, 1.8499999999999999, 1.5899999999999999], [15.52, 4.84, 2.6799999999999997, 2.42], [17.2, 6.31, 9.1, 3.5], [24.96, 8.73, 10.44, 4.71]]','{"FORWARD_WALK": {"punch_right": 1, "step_forward": 1}, "STAND": {"punch_right": 1}, "STAND_GUARD": {"punch_right": 1, "step_forward": 1}, "STAND_F_D_DFA": {"punch_right": 1}, "BACK_STEP": {"step_forward": 3, "kick_right": 1}, "FOR_JUMP": {"kick_right": 1}, "AIR_GUARD": {"kick_right": 1}, "AIR_DB": {"kick_right": 1}, "CROUCH_FB": {"punch_right": 1}}',X'02FF0202020202020202020202020202020202010201020102010201020102010201020A020A020A1B2D01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1BFF1BFF1BFF1BFF1BFF1BFF1BFF1BFF1B041BFF1BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF02FF020702FF02FF02FF02FF020C020C020C020C020C020C020C010C012201FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1CFF01FF01FF01FF01FF01FF01FF010401FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF010A010A010A010A01FF01FF01FF01FF01FF01FF01FF01020102010201020102010201020202022602FF02FF02FF02FF02FF02FF02FF02FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF1BFF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF01FF',NULL);
CREATE TABLE sessions (
            id INTEGER PRIMARY KEY,
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            started_at TEXT NOT NULL,
            program_version TEXT NOT NULL,
            character_id INTEGER NOT NULL REFERENCES characters,
            opponent TEXT NOT NULL,
            control TEXT NOT NULL,
            seed INTEGER NOT NULL,
            planned_rounds INTEGER NOT NULL,
            round_seconds INTEGER NOT NULL,
            hp INTEGER NOT NULL,
            rules TEXT NOT NULL,
            motion_database TEXT NOT NULL
        , profile TEXT NOT NULL DEFAULT '{}', step INTEGER);
INSERT INTO "sessions" VALUES(1,1,'2026-12-26T13:08:23+00:00','0.1.0',1,'mcts','body',24386317160006,1,1,150,'7.1','{"punch_left": [0.49, 5.83, 0.38, 0.51], "punch_right": [5.83, 0.49, 0.51, 0.38], "kick_left": [1.47, 1.68, 1.08, 6.42], "kick_right": [1.68, 1.47, 6.42, 1.08], "jump": [6.63, 6.63, 5.32, 5.32], "crouch": [2.25, 2.11, 2.95, 3.04], "guard": [6.23, 6.23, 1.18, 1.18], "step_forward": [1.93, 1.93, 0.83, 0.83], "step_back": [1.93, 1.93, 0.83, 0.83]}','{"weight_kg":null,"motions":"basic","warm_up":false,"rest_seconds":0,"cap_minutes":null,"keeps_skeletons":false,"aim":{"left_percent":50,"rested":[]},"jumps":true,"effort":null,"win_percent":50,"hints":false,"instructed":false,"fit":{"mirrored":false,"seated":false,"arm":null,"lean_left":30.0,"lean_right":30.0,"duck":1.0,"knee_bend":0.5}}',2);
INSERT INTO "sessions" VALUES(2,2,'2026-12-26T13:08:23+00:00','0.1.0',1,'mcts','body',165973725033475,1,1,150,'7.1','{"punch_left": [0.49, 5.83, 0.38, 0.51], "punch_right": [5.83, 0.49, 0.51, 0.38], "kick_left": [1.47, 1.68, 1.08, 6.42], "kick_right": [1.68, 1.47, 6.42, 1.08], "jump": [6.63, 6.63, 5.32, 5.32], "crouch": [2.25, 2.11, 2.95, 3.04], "guard": [6.23, 6.23, 1.18, 1.18], "step_forward": [1.93, 1.93, 0.83, 0.83], "step_back": [1.93, 1.93, 0.83, 0.83]}','{"weight_kg":null,"motions":"basic","warm_up":false,"rest_seconds":0,"cap_minutes":null,"keeps_skeletons":false,"aim":{"left_percent":50,"rested":[]},"jumps":true,"effort":null,"win_percent":50,"hints":false,"instructed":false,"fit":{"mirrored":false,"seated":false,"arm":null,"lean_left":30.0,"lean_right":30.0,"duck":1.0,"knee_bend":0.5}}',2);
INSERT INTO "sessions" VALUES(3,1,'2026-12-26T13:08:27+00:00','0.1.0',1,'sensei','body',160556114942772,1,4,150,'7.1','{"punch_left": [0.49, 5.83, 0.38, 0.51], "punch_right": [5.83, 0.49, 0.51, 0.38], "kick_left": [1.47, 1.68, 1.08, 6.42], "kick_right": [1.68, 1.47, 6.42, 1.08], "jump": [6.63, 6.63, 5.32, 5.32], "crouch": [2.25, 2.11, 2.95, 3.04], "guard": [6.23, 6.23, 1.18, 1.18], "step_forward": [1.93, 1.93, 0.83, 0.83], "step_back": [1.93, 1.93, 0.83, 0.83]}','{"weight_kg":null,"motions":"basic","warm_up":false,"rest_seconds":0,"cap_minutes":null,"keeps_skeletons":false,"aim":{"left_percent":50,"rested":[]},"jumps":true,"effort":null,"win_percent":50,"hints":false,"instructed":false,"fit":{"mirrored":false,"seated":false,"arm":null,"lean_left":30.0,"lean_right":30.0,"duck":1.0,"knee_bend":0.5}}',3);
INSERT INTO "sessions" VALUES(4,2,'2026-12-26T13:08:27+00:00','0.1.0',1,'dda:scale=20','body',15413394495889,1,4,150,'7.1','{"punch_left": [0.49, 5.83, 0.38, 0.51], "punch_right": [5.83, 0.49, 0.51, 0.38], "kick_left": [1.47, 1.68, 1.08, 6.42], "kick_right": [1.68, 1.47, 6.42, 1.08], "jump": [6.63, 6.63, 5.32, 5.32], "crouch": [2.25, 2.11, 2.95, 3.04], "guard": [6.23, 6.23, 1.18, 1.18], "step_forward": [1.93, 1.93, 0.83, 0.83], "step_back": [1.93, 1.93, 0.83, 0.83]}','{"weight_kg":null,"motions":"basic","warm_up":false,"rest_seconds":0,"cap_minutes":null,"keeps_skeletons":false,"aim":{"left_percent":50,"rested":[]},"jumps":true,"effort":null,"win_percent":50,"hints":false,"instructed":false,"fit":{"mirrored":false,"seated":false,"arm":null,"lean_left":30.0,"lean_right":30.0,"duck":1.0,"knee_bend":0.5}}',3);
INSERT INTO "sessions" VALUES(5,1,'2026-12-26T13:08:27+00:00','0.1.0',1,'dda:scale=20','body',228343405851389,1,4,150,'7.1','{"punch_left": [0.49, 5.83, 0.38, 0.51], "punch_right": [5.83, 0.49, 0.51, 0.38], "kick_left": [1.47, 1.68, 1.08, 6.42], "kick_right": [1.68, 1.47, 6.42, 1.08], "jump": [6.63, 6.63, 5.32, 5.32], "crouch": [2.25, 2.11, 2.95, 3.04], "guard": [6.23, 6.23, 1.18, 1.18], "step_forward": [1.93, 1.93, 0.83, 0.83], "step_back": [1.93, 1.93, 0.83, 0.83]}','{"weight_kg":null,"motions":"basic","warm_up":false,"rest_seconds":0,"cap_minutes":null,"keeps_skeletons":false,"aim":{"left_percent":50,"rested":[]},"jumps":true,"effort":null,"win_percent":50,"hints":false,"instructed":false,"fit":{"mirrored":false,"seated":false,"arm":null,"lean_left":30.0,"lean_right":30.0,"duck":1.0,"knee_bend":0.5}}',7);
INSERT INTO "sessions" VALUES(6,2,'2026-12-26T13:08:27+00:00','0.1.0',1,'sensei','body',266443535244016,1,4,150,'7.1','{"punch_left": [0.49, 5.83, 0.38, 0.51], "punch_right": [5.83, 0.49, 0.51, 0.38], "kick_left": [1.47, 1.68, 1.08, 6.42], "kick_right": [1.68, 1.47, 6.42, 1.08], "jump": [6.63, 6.63, 5.32, 5.32], "crouch": [2.25, 2.11, 2.95, 3.04], "guard": [6.23, 6.23, 1.18, 1.18], "step_forward": [1.93, 1.93, 0.83, 0.83], "step_back": [1.93, 1.93, 0.83, 0.83]}','{"weight_kg":null,"motions":"basic","warm_up":false,"rest_seconds":0,"cap_minutes":null,"keeps_skeletons":false,"aim":{"left_percent":50,"rested":[]},"jumps":true,"effort":null,"win_percent":50,"hints":false,"instructed":false,"fit":{"mirrored":false,"seated":false,"arm":null,"lean_left":30.0,"lean_right":30.0,"duck":1.0,"knee_bend":0.5}}',7);
CREATE TABLE skeletons (
            session_id INTEGER NOT NULL,
            number INTEGER NOT NULL,
            csv_gz BLOB NOT NULL,
            PRIMARY KEY (session_id, number),
            FOREIGN KEY (session_id, number) REFERENCES rounds ON DELETE CASCADE
        );
CREATE TABLE study (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            frozen_at TEXT NOT NULL,
            program_version TEXT NOT NULL,
            simulated INTEGER NOT NULL,
            seed INTEGER NOT NULL,
            source TEXT NOT NULL,
            protocol TEXT NOT NULL
        );
INSERT INTO "study" VALUES(1,'2026-12-26T13:08:03+00:00','0.1.0',1,7,'
title = "Short fights"
participants = 2
seed = 7

[conditions]
clever = { opponent = "sensei", dominance = 1 }
gentle = { opponent = "dda:scale=20", dominance = 0 }

[[stages]]
kind = "consent"
text = "Do you <b>agree</b>?"

[[stages]]
kind = "questions"
questions = [
  { id = "age", text = "Age?", min = 10, max = 99 },
  { id = "remark", text = "Remark?", optional = true },
]

[[stages]]
kind = "pretest"
seconds = 1

[[stages]]
kind = "fight"
seconds = 4

[[stages]]
kind = "werewolf"
seats = 5
role = "villager"

[[stages]]
kind = "questionnaire"
instrument = "guess-6"
each_condition = true

[[stages]]
kind = "rest"
seconds = 1
each_condition = true

[[stages]]
kind = "debriefing"
text = "The truth."
','{"protocol":{"title":"Short fights","participants":2,"design":"within","languages":["en","ja","zh"],"seed":7,"outcomes":[],"lapse_hours":72.0,"motions":"basic","motion_database":"thesis","character":null,"show_balance":false,"conditions":{"clever":{"opponent":"sensei","dominance":1.0},"gentle":{"opponent":"dda:scale=20","dominance":0.0}},"instruments":{"guess-6":{"prompt":{"en":"Think of what you have just played. How far do you agree with each statement?","ja":"たった今のプレイを思い出してください。次のそれぞれに、どの程度同意しますか。","zh":"请回想你刚才玩的内容。你在多大程度上同意下面的每一句话？"},"anchors":[{"en":"Strongly disagree","ja":"まったくそう思わない","zh":"非常不同意"},{"en":"Disagree","ja":"そう思わない","zh":"不同意"},{"en":"Neither","ja":"どちらでもない","zh":"不一定"},{"en":"Agree","ja":"そう思う","zh":"同意"},{"en":"Strongly agree","ja":"とてもそう思う","zh":"非常同意"}],"items":[{"id":"enjoyment_1","factor":"enjoyment","text":{"en":"That was a good time.","ja":"楽しいひとときだった。","zh":"刚才那段时间很开心。"},"reversed":false},{"id":"enjoyment_2","factor":"enjoyment","text":{"en":"I liked what I was doing in the game.","ja":"ゲームの中でしていたことが気に入った。","zh":"我喜欢自己在游戏里做的事。"},"reversed":false},{"id":"engrossment_1","factor":"engrossment","text":{"en":"The room around me faded away.","ja":"周りの部屋のことが意識から消えていた。","zh":"周围的房间仿佛消失了。"},"reversed":false},{"id":"engrossment_2","factor":"engrossment","text":{"en":"Whatever else was going on stopped mattering to me.","ja":"ほかで何が起きていても、どうでもよくなっていた。","zh":"其他正在发生的事对我都不重要了。"},"reversed":false},{"id":"gratification_1","factor":"personal_gratification","text":{"en":"I was on edge to see how it would turn out for me.","ja":"自分がどうなるのか、はらはらした。","zh":"结果会怎样，让我一直悬着心。"},"reversed":false},{"id":"gratification_2","factor":"personal_gratification","text":{"en":"Getting through a hard moment made me proud.","ja":"苦しい場面を切り抜けると、誇らしかった。","zh":"熬过艰难的时刻让我感到自豪。"},"reversed":false}],"source":"Evenhand''s own wording on the structure of the paper''s six GUESS items. It is not the validated text.","stand_in":true}},"wording":{},"stages":[{"each_condition":false,"kind":"consent","text":{"en":"Do you <b>agree</b>?","ja":"Do you <b>agree</b>?","zh":"Do you <b>agree</b>?"}},{"each_condition":false,"kind":"questions","questions":[{"id":"age","text":{"en":"Age?","ja":"Age?","zh":"Age?"},"choices":null,"min":10.0,"max":99.0,"optional":false},{"id":"remark","text":{"en":"Remark?","ja":"Remark?","zh":"Remark?"},"choices":null,"min":null,"max":null,"optional":true}]},{"each_condition":false,"control":"keyboard","rounds":1,"ends":"clock","seconds":1,"hp":150,"kind":"pretest","opponent":"mcts"},{"each_condition":true,"control":"body","rounds":1,"ends":"clock","seconds":4,"hp":150,"kind":"fight","games":1,"rest":0},{"each_condition":true,"kind":"werewolf","games":1,"rest":0,"seats":5,"role":"VILLAGER"},{"each_condition":true,"kind":"questionnaire","instrument":"guess-6","name":null,"optional":false},{"each_condition":true,"kind":"rest","seconds":1},{"each_condition":false,"kind":"debriefing","text":{"en":"The truth.","ja":"The truth.","zh":"The truth."}}]},"character":["EVEN",[400,200,40,-40,1,0,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,0,60,0,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,0,32,4,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,0,24,7,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,0,20,-10,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,60,0,0,150,250,125,305,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,0,5,0,-20,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,5,4,-19,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,5,-3,-19,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,30,0,0,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,1,30,0,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,0,30,0,0,150,250,125,305,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,0,12,0,0,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,1,1,10,0,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,10,0,0,150,250,125,305,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,10,0,0,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,1,14,0,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,14,0,0,150,250,125,305,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,20,0,0,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,1,14,0,0,150,250,25,305,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,26,0,0,150,250,25,305,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,24,0,0,150,250,25,305,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,4,0,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,62,5,0,150,250,25,305,0,230,305,80,170,0,0,36,2,5,0,-20,0,0,3,0,0,0,4,0,-1,-1,10,0,0,70,5,0,150,250,25,305,0,230,320,80,170,0,0,44,2,8,0,-45,0,0,5,0,0,0,4,0,-1,-1,10,0,0,36,-2,0,150,250,25,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,40,-3,-16,150,250,25,305,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-1,-1,10,0,0,40,5,0,150,250,25,305,0,220,345,60,110,0,0,24,4,4,0,0,6,2,3,5,0,8,1,0,-1,-1,10,0,0,52,5,0,150,250,25,305,0,220,380,125,185,0,0,30,4,6,0,0,8,2,4,7,0,8,1,0,-1,-1,10,0,0,44,3,0,150,250,125,305,1,220,335,160,205,0,0,26,4,3,0,0,5,2,2,5,0,8,1,0,-1,-1,10,0,0,64,3,0,150,250,125,305,1,220,365,265,303,0,0,38,4,4,0,0,6,2,3,5,0,8,3,0,-1,-1,10,0,0,34,0,0,150,250,25,305,2,220,335,100,190,0,0,24,6,4,0,0,6,2,3,5,0,8,2,0,-1,-1,10,0,1,38,0,0,150,250,25,305,2,220,365,170,260,0,0,26,8,6,0,0,8,2,4,7,0,8,2,0,-1,-1,10,0,1,36,0,0,150,250,25,305,2,215,310,160,250,0,0,24,8,3,0,0,5,2,2,5,0,8,2,0,-1,-1,10,0,1,40,0,0,150,250,25,305,2,215,320,230,305,0,0,26,8,4,0,0,6,2,3,5,0,8,2,0,-1,-1,10,0,1,54,9,0,150,250,25,305,0,220,335,55,110,0,0,32,4,5,0,0,7,2,3,7,0,8,1,0,-1,-1,10,0,0,68,6,0,150,250,25,305,0,220,350,40,170,0,0,42,4,6,0,0,8,2,4,7,0,8,2,0,-1,-1,10,0,0,56,0,0,150,250,125,305,1,220,305,10,150,0,0,30,5,4,0,0,6,2,3,4,-7,8,1,0,-1,-1,10,0,0,78,0,0,150,250,125,305,1,220,380,265,303,0,0,46,4,5,0,0,7,2,3,6,-4,8,3,1,-1,-1,10,0,0,40,3,0,150,250,25,305,2,220,335,80,160,0,0,26,6,4,0,0,6,2,3,5,0,8,2,0,-1,-1,10,0,1,44,3,0,150,250,25,305,2,220,375,150,220,0,0,28,8,5,0,0,7,2,3,7,0,8,2,0,-1,-1,10,0,1,38,0,0,150,250,25,305,2,215,300,-10,110,0,0,24,6,3,0,0,5,2,2,5,0,8,2,0,-1,-1,10,0,1,44,0,0,150,250,25,305,2,215,335,10,130,0,0,28,6,4,0,0,6,2,3,5,0,8,2,0,-1,-1,10,0,1,62,0,0,150,250,25,305,0,270,320,62,112,6,0,32,110,4,1,-30,0,0,3,5,0,8,1,0,-1,-1,10,0,0,70,0,0,150,250,25,305,0,270,330,110,170,8,0,38,90,7,2,-60,0,0,4,8,0,8,1,0,-1,-1,10,0,0,66,4,0,150,250,25,305,0,220,305,-20,130,0,0,32,6,5,0,0,7,2,3,4,-9,8,1,0,-1,-1,10,0,0,72,6,0,150,250,25,305,0,220,320,-40,150,0,0,38,6,9,2,-70,0,0,5,6,-11,8,1,1,-1,-1,10,0,0,64,14,0,150,250,25,305,0,220,360,130,190,0,0,34,5,4,0,0,6,2,3,6,0,8,1,0,-1,-1,10,0,0,74,11,0,150,250,25,305,0,220,385,70,160,0,0,40,6,8,2,-60,0,0,5,9,-6,8,1,1,-1,-1,10,0,0,46,0,-4,150,250,25,305,2,260,305,110,155,6,3,26,70,3,1,-30,0,0,2,5,0,8,2,0,-1,-1,10,0,1,50,0,-6,150,250,25,305,2,260,320,110,170,7,4,30,70,6,2,-60,0,0,4,5,0,8,2,0,-1,-1,10,0,1,46,4,0,150,250,25,305,2,215,310,0,150,0,0,26,8,5,1,-30,0,0,3,5,0,8,2,0,-1,-1,10,0,1,50,5,0,150,250,25,305,2,215,345,210,305,0,0,30,8,7,2,-60,0,0,4,7,-4,8,2,1,-1,-1,10,0,1,46,5,0,150,250,25,305,2,220,340,90,180,0,0,26,8,5,1,-30,0,0,3,5,0,8,2,0,-1,-1,10,0,1,50,6,0,150,250,25,305,2,220,375,140,230,0,0,30,8,7,2,-60,0,0,4,8,-5,8,2,1,-1,-1,10,0,1,84,0,0,150,250,25,305,0,270,380,90,200,9,0,48,100,14,5,-150,0,0,8,10,-8,8,1,1,-1,-1,10,0,0]],"motion_database":{"punch_left":[0.49,5.83,0.38,0.51],"punch_right":[5.83,0.49,0.51,0.38],"kick_left":[1.47,1.68,1.08,6.42],"kick_right":[1.68,1.47,6.42,1.08],"jump":[6.63,6.63,5.32,5.32],"crouch":[2.25,2.11,2.95,3.04],"guard":[6.23,6.23,1.18,1.18],"step_forward":[1.93,1.93,0.83,0.83],"step_back":[1.93,1.93,0.83,0.83]},"plugins":{}}');
CREATE TABLE werewolf_games (
            id TEXT PRIMARY KEY,
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            started_at TEXT NOT NULL,
            program_version TEXT NOT NULL,
            seats INTEGER NOT NULL,
            rate REAL,
            chosen_role TEXT,
            seed INTEGER NOT NULL,
            role TEXT NOT NULL,
            winner TEXT,
            moves TEXT NOT NULL
        );
INSERT INTO "werewolf_games" VALUES('P001-4',1,'2026-12-26T13:08:27+00:00','0.1.0',5,1.0,'VILLAGER',101835271697136,'VILLAGER','VILLAGER','[{"seat":2,"target":1},{"seat":1,"skips":true},{"seat":3,"says":[{"act":"greet"}],"skips":true},{"seat":2,"says":[{"act":"greet"}],"skips":true},{"seat":5,"says":[{"act":"greet"}],"skips":true},{"seat":4,"skips":true},{"seat":2,"says":[{"act":"claim","role":"SEER"},{"act":"report","target":1,"role":"SEER"}],"skips":true},{"seat":4,"says":[{"act":"claim","to":2,"role":"SEER"},{"act":"report","target":3,"role":"SEER"}],"skips":true},{"seat":1,"skips":true},{"seat":5,"says":[{"act":"vote","target":4,"reason":"rival","about":2}],"skips":true},{"seat":3,"says":[{"act":"vote","target":5,"reason":"uncleared","about":1}],"skips":true},{"seat":4,"says":[{"act":"ask_who","to":1}],"skips":true},{"seat":1,"says":[{"act":"vote","target":5}],"skips":true},{"seat":5,"says":[{"act":"deny","to":1}]},{"seat":2,"says":[{"act":"agree","target":5,"to":1,"reason":"uncleared","about":1}],"skips":true},{"seat":3},{"seat":1},{"seat":4,"says":[{"act":"agree","target":5,"to":1,"reason":"against_me"}],"skips":true},{"seat":5},{"seat":3},{"seat":2},{"seat":1},{"seat":2},{"seat":3},{"seat":5},{"seat":4},{"seat":1,"target":5},{"seat":2,"target":5},{"seat":3,"target":5},{"seat":4,"target":5},{"seat":5,"target":4},{"seat":2,"target":4},{"seat":4,"target":3},{"seat":1,"skips":true},{"seat":4,"says":[{"act":"mourn","target":3}],"skips":true},{"seat":2,"says":[{"act":"report","target":4,"role":"SEER","wolf":true}],"skips":true},{"seat":2,"says":[{"act":"request","target":4,"reason":"seen"}],"skips":true},{"seat":1,"says":[{"act":"trust","target":2}],"skips":true},{"seat":4,"says":[{"act":"suspect","target":2,"to":1,"reason":"called_me"}],"skips":true},{"seat":2,"says":[{"act":"ask_who","to":1}]},{"seat":1,"says":[{"act":"vote","target":4}],"skips":true},{"seat":4,"says":[{"act":"deny","to":1}],"skips":true},{"seat":2,"says":[{"act":"agree","target":4,"to":1,"reason":"my_rival"}]},{"seat":1},{"seat":4,"says":[{"act":"vote","target":2,"reason":"my_rival"}],"skips":true},{"seat":2},{"seat":4},{"seat":1},{"seat":1,"target":4},{"seat":2,"target":4},{"seat":4,"target":2},{"seat":2,"target":1}]');
INSERT INTO "werewolf_games" VALUES('P002-4',2,'2026-12-26T13:08:27+00:00','0.1.0',5,0.0,'VILLAGER',189152074997325,'VILLAGER','WEREWOLF','[{"seat":4,"target":3},{"seat":5,"says":[{"act":"greet"}],"skips":true},{"seat":2,"says":[{"act":"greet"}],"skips":true},{"seat":3,"says":[{"act":"greet"}],"skips":true},{"seat":1,"skips":true},{"seat":4,"says":[{"act":"claim","role":"SEER"},{"act":"report","target":3,"role":"SEER","wolf":true}],"skips":true},{"seat":4,"says":[{"act":"request","target":3,"reason":"seen"}],"skips":true},{"seat":2,"says":[{"act":"claim","to":4,"role":"SEER"},{"act":"report","target":3,"role":"SEER"}],"skips":true},{"seat":5,"says":[{"act":"agree","target":3,"to":4,"reason":"accused","about":4}],"skips":true},{"seat":3,"says":[{"act":"deny","to":4}],"skips":true},{"seat":1,"says":[{"act":"vote","target":3}],"skips":true},{"seat":5,"says":[{"act":"switch","target":4,"reason":"rival","about":2}]},{"seat":4,"says":[{"act":"object","target":3,"to":1,"reason":"can_wait"},{"act":"switch","target":5,"reason":"against_me"}]},{"seat":2,"says":[{"act":"object","target":3,"to":1,"reason":"doubtful_accuser","about":4},{"act":"agree","target":4,"to":5,"reason":"my_rival"}],"skips":true},{"seat":1},{"seat":3,"says":[{"act":"vote","target":4,"reason":"called_me"}],"skips":true},{"seat":3},{"seat":4},{"seat":2},{"seat":1,"says":[{"act":"trust","target":2}]},{"seat":5,"says":[{"act":"trust","target":2,"to":1,"reason":"may_be_real"}]},{"seat":1},{"seat":2},{"seat":4},{"seat":5},{"seat":3},{"seat":1,"target":3},{"seat":2,"target":4},{"seat":3,"target":4},{"seat":4,"target":5},{"seat":5,"target":4},{"seat":3,"target":2},{"seat":5,"says":[{"act":"mourn","target":2}],"skips":true},{"seat":3,"skips":true},{"seat":1,"skips":true},{"seat":3,"says":[{"act":"vote","target":5,"reason":"hunch"}],"skips":true},{"seat":1,"says":[{"act":"ask_why","to":3}],"skips":true},{"seat":5,"skips":true},{"seat":3,"says":[{"act":"explain","target":5,"to":1,"reason":"quiet"}]},{"seat":1,"skips":true},{"seat":5,"says":[{"act":"ask_who","to":1}],"skips":true},{"seat":3},{"seat":1,"says":[{"act":"vote","target":3}],"skips":true},{"seat":5,"says":[{"act":"object","target":3,"to":1,"reason":"doubtful_accuser","about":4},{"act":"vote","target":1,"reason":"against_cleared","about":3}],"skips":true},{"seat":5},{"seat":3,"says":[{"act":"deny","to":1},{"act":"switch","target":1,"reason":"voted_me"}]},{"seat":1,"says":[{"act":"deny"}]},{"seat":3,"says":[{"act":"noted","to":1}]},{"seat":5},{"seat":1},{"seat":3},{"seat":5},{"seat":1},{"seat":1,"target":3},{"seat":3,"target":1},{"seat":5,"target":1},{"seat":3,"target":5}]');
INSERT INTO "werewolf_games" VALUES('P001-8',1,'2026-12-26T13:08:27+00:00','0.1.0',5,0.0,'VILLAGER',95194214850706,'VILLAGER','WEREWOLF','[{"seat":4,"target":5},{"seat":2,"says":[{"act":"greet"}],"skips":true},{"seat":1,"skips":true},{"seat":3,"says":[{"act":"greet"}],"skips":true},{"seat":5,"says":[{"act":"greet"}],"skips":true},{"seat":4,"says":[{"act":"claim","role":"SEER"},{"act":"report","target":5,"role":"SEER"}],"skips":true},{"seat":5,"says":[{"act":"trust","target":4,"reason":"sole"}],"skips":true},{"seat":1,"says":[{"act":"vote","target":2}],"skips":true},{"seat":4,"says":[{"act":"object","target":2,"to":1,"reason":"no_case"},{"act":"vote","target":3,"reason":"quiet"}],"skips":true},{"seat":2,"says":[{"act":"deny","to":1},{"act":"agree","target":3,"to":4,"reason":"uncleared","about":5}],"skips":true},{"seat":3,"says":[{"act":"deny","to":2}],"skips":true},{"seat":2,"says":[{"act":"ask_why","target":2,"to":1}]},{"seat":4,"says":[{"act":"trust","target":5,"reason":"seen_human"}]},{"seat":1,"says":[{"act":"vote","target":3}]},{"seat":3,"skips":true},{"seat":5,"says":[{"act":"object","target":3,"to":1,"reason":"no_case"},{"act":"vote","target":2,"reason":"echo","about":1}],"skips":true},{"seat":5},{"seat":2,"says":[{"act":"switch","target":5,"reason":"against_me"}]},{"seat":4,"says":[{"act":"object","target":3,"to":1,"reason":"no_case"},{"act":"switch","target":2,"reason":"against_cleared","about":5}]},{"seat":3,"says":[{"act":"vote","target":2,"reason":"wavers"}],"skips":true},{"seat":1,"says":[{"act":"vote","target":2}]},{"seat":2},{"seat":1},{"seat":5,"says":[{"act":"object","target":2,"to":1,"reason":"no_case"},{"act":"switch","target":3,"reason":"hunch"}]},{"seat":4,"says":[{"act":"switch","target":3,"reason":"uncleared","about":5}]},{"seat":3,"says":[{"act":"object","target":2,"to":1,"reason":"no_case"},{"act":"switch","target":5,"reason":"echo","about":4}]},{"seat":4},{"seat":1},{"seat":2,"says":[{"act":"switch","target":3,"reason":"against_cleared","about":5}]},{"seat":3},{"seat":5},{"seat":4},{"seat":3},{"seat":1},{"seat":5},{"seat":2},{"seat":1,"target":2},{"seat":2,"target":3},{"seat":3,"target":5},{"seat":4,"target":3},{"seat":5,"target":3},{"seat":4,"target":1},{"seat":2,"target":4},{"seat":1,"skips":true},{"seat":2,"says":[{"act":"mourn","target":4}],"skips":true},{"seat":5,"skips":true},{"seat":2,"says":[{"act":"vote","target":5,"reason":"hunch"}],"skips":true},{"seat":1,"says":[{"act":"ask_why","to":2}],"skips":true},{"seat":5,"says":[{"act":"vote","target":2,"reason":"against_me"}],"skips":true},{"seat":1,"says":[{"act":"trust","target":5}],"skips":true},{"seat":5,"says":[{"act":"noted","to":1}]},{"seat":2,"says":[{"act":"explain","target":5,"to":1,"reason":"against_me"}]},{"seat":2,"says":[{"act":"ask_who","to":1}]},{"seat":5},{"seat":1,"says":[{"act":"vote","target":2}],"skips":true},{"seat":5,"says":[{"act":"object","target":2,"to":1,"reason":"voted_alike"},{"act":"switch","target":1,"reason":"hunch"}]},{"seat":1},{"seat":2,"says":[{"act":"deny","to":1},{"act":"switch","target":1,"reason":"voted_me"}]},{"seat":5},{"seat":1,"says":[{"act":"deny"}]},{"seat":2,"says":[{"act":"noted","to":1}]},{"seat":5},{"seat":1},{"seat":2},{"seat":1,"target":2},{"seat":2,"target":1},{"seat":5,"target":1},{"seat":2,"target":5}]');
INSERT INTO "werewolf_games" VALUES('P002-8',2,'2026-12-26T13:08:27+00:00','0.1.0',5,1.0,'VILLAGER',124014987434915,'VILLAGER','VILLAGER','[{"seat":2,"target":4},{"seat":4,"says":[{"act":"greet"}],"skips":true},{"seat":5,"says":[{"act":"greet"}],"skips":true},{"seat":1,"skips":true},{"seat":2,"says":[{"act":"claim","role":"SEER"},{"act":"report","target":4,"role":"SEER","wolf":true}],"skips":true},{"seat":3,"skips":true},{"seat":3,"says":[{"act":"vote","target":4,"reason":"accused","about":2}],"skips":true},{"seat":4,"says":[{"act":"deny","to":2},{"act":"vote","target":2,"reason":"called_me"}],"skips":true},{"seat":5,"says":[{"act":"claim","to":2,"role":"SEER"},{"act":"report","target":3,"role":"SEER","wolf":true}],"skips":true},{"seat":2,"says":[{"act":"agree","target":4,"to":3,"reason":"seen"}],"skips":true},{"seat":1,"skips":true},{"seat":3,"says":[{"act":"deny","to":5}]},{"seat":5,"says":[{"act":"ask_who","to":1}],"skips":true},{"seat":4,"says":[{"act":"switch","target":3,"reason":"accused","about":5}]},{"seat":1,"says":[{"act":"vote","target":4}],"skips":true},{"seat":2,"says":[{"act":"trust","target":1,"reason":"no_case"}]},{"seat":4},{"seat":1},{"seat":2},{"seat":3,"says":[{"act":"agree","target":4,"to":1,"reason":"against_me"}]},{"seat":5,"says":[{"act":"agree","target":4,"to":1,"reason":"wavers"}],"skips":true},{"seat":1},{"seat":4},{"seat":2},{"seat":5},{"seat":3},{"seat":1,"target":4},{"seat":2,"target":4},{"seat":3,"target":4},{"seat":4,"target":3},{"seat":5,"target":4},{"seat":2,"target":3}]');
CREATE TABLE workouts (
            player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            program TEXT NOT NULL,
            started_at TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended_at TEXT NOT NULL,
            program_version TEXT NOT NULL,
            seconds REAL NOT NULL,
            profile TEXT NOT NULL,
            opponent TEXT,
            player_hp INTEGER,
            opponent_hp INTEGER,
            bal REAL,
            right_arm REAL,
            left_arm REAL,
            right_leg REAL,
            left_leg REAL,
            unfiltered_right_arm REAL,
            unfiltered_left_arm REAL,
            unfiltered_right_leg REAL,
            unfiltered_left_leg REAL,
            health TEXT,
            PRIMARY KEY (player_id, started_at, program, number)
        );
CREATE INDEX sessions_by_player ON sessions (player_id, id);
CREATE INDEX werewolf_games_by_player ON werewolf_games (player_id);
CREATE INDEX events_by_participant ON events (pseudonym);
CREATE TRIGGER stay_withdrawn BEFORE INSERT ON players
            WHEN NEW.name IN (SELECT pseudonym FROM participants WHERE status = 'withdrawn')
            BEGIN SELECT RAISE(ABORT, 'the participant has withdrawn'); END;
COMMIT;

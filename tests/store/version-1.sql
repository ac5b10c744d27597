-- A database as version 1 left it. Never edit this: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('v1');
CREATE TABLE attempts (
	player_id INTEGER NOT NULL, 
	day DATE NOT NULL, 
	match_id TEXT, 
	CONSTRAINT pk_attempts PRIMARY KEY (player_id, day), 
	CONSTRAINT fk_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_attempts_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE SET NULL, 
	CONSTRAINT uq_attempts_match_id UNIQUE (match_id)
);
INSERT INTO "attempts" VALUES(1,'2030-01-01','8bf50b95584d3472');
INSERT INTO "attempts" VALUES(2,'2030-01-01','34270d3eeb59ad73');
CREATE TABLE daily_source (
	id INTEGER NOT NULL, 
	secret BLOB NOT NULL, 
	first_day DATE NOT NULL, 
	CONSTRAINT pk_daily_source PRIMARY KEY (id)
);
INSERT INTO "daily_source" VALUES(1,X'0000000000000000000000000000000000000000000000000000000000000000','2030-01-01');
CREATE TABLE device_links (
	player_id INTEGER NOT NULL, 
	token_hash BLOB NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_device_links PRIMARY KEY (player_id), 
	CONSTRAINT fk_device_links_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_device_links_token_hash UNIQUE (token_hash)
);
INSERT INTO "device_links" VALUES(1,X'0658727CB58E3D21A751DDC5D4F88CE119332EFA774F5646B812CFA4AC97D764','2030-01-03 13:00:00.000000');
CREATE TABLE devices (
	token_hash BLOB NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "devices" VALUES(X'73FFF793651A92729A8553521D5F1C55C9CB417046F1DC0F82B22FC4930B82B3',1);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	rules JSON NOT NULL, 
	seed BLOB NOT NULL, 
	created_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	day DATE, 
	engine TEXT NOT NULL, 
	practice BOOLEAN DEFAULT 0 NOT NULL, 
	copied INTEGER DEFAULT '0' NOT NULL, 
	standard BOOLEAN DEFAULT 1 NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	started_at DATETIME, 
	rematch_id TEXT, 
	CONSTRAINT pk_matches PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('8bf50b95584d3472','daily','{"name": "classic", "sweeps": "scored", "target": 21, "seats": 2, "partners": false, "count_out": false, "royal": false, "aces_high": false, "spade": false, "draw": false, "matching_courts": false, "builds_in_sums": false, "last_to_add_owns": false, "owners_may_trail": false}',X'E8357C064DC27552F4623CA6C334C4D0E7359236CEA48C77A475E4BA2F816643','2030-01-01 12:00:00.000000','2030-01-01 12:00:00.000000','2030-01-01','1',0,0,1,0,NULL,NULL);
INSERT INTO "matches" VALUES('34270d3eeb59ad73','daily','{"name": "classic", "sweeps": "scored", "target": 21, "seats": 2, "partners": false, "count_out": false, "royal": false, "aces_high": false, "spade": false, "draw": false, "matching_courts": false, "builds_in_sums": false, "last_to_add_owns": false, "owners_may_trail": false}',X'E8357C064DC27552F4623CA6C334C4D0E7359236CEA48C77A475E4BA2F816643','2030-01-01 12:00:00.000000',NULL,'2030-01-01','1',0,0,1,0,NULL,NULL);
INSERT INTO "matches" VALUES('21b6243d9792030b','solo','{"name": "twenty-one", "sweeps": "unscored", "target": null, "seats": 2, "partners": false, "count_out": false, "royal": false, "aces_high": false, "spade": false, "draw": false, "matching_courts": false, "builds_in_sums": false, "last_to_add_owns": false, "owners_may_trail": false}',X'5FECEB66FFC86F38D952786C6D696C79C2DBC239DD4E91B46729D73A27FB57E9','2030-01-03 12:00:00.000000',NULL,NULL,'1',1,0,1,1,NULL,NULL);
INSERT INTO "matches" VALUES('4324366bf9caaa44','archive','{"name": "classic", "sweeps": "scored", "target": 21, "seats": 2, "partners": false, "count_out": false, "royal": false, "aces_high": false, "spade": false, "draw": false, "matching_courts": false, "builds_in_sums": false, "last_to_add_owns": false, "owners_may_trail": false}',X'E8357C064DC27552F4623CA6C334C4D0E7359236CEA48C77A475E4BA2F816643','2030-01-03 12:00:00.000000',NULL,'2030-01-01','1',0,0,1,0,NULL,NULL);
INSERT INTO "matches" VALUES('058ed257eb7cf3b8','local','{"name": "classic", "sweeps": "scored", "target": 21, "seats": 2, "partners": false, "count_out": false, "royal": true, "aces_high": false, "spade": false, "draw": false, "matching_courts": false, "builds_in_sums": false, "last_to_add_owns": false, "owners_may_trail": false}',X'6B86B273FF34FCE19D6B804EFF5A3F5747ADA4EAA22F1D49C01E52DDB7875B4B','2030-01-03 12:00:00.000000',NULL,NULL,'1',0,0,0,0,NULL,NULL);
INSERT INTO "matches" VALUES('a2e6968bf3f2a321','friends','{"name": "classic", "sweeps": "scored", "target": 21, "seats": 4, "partners": true, "count_out": false, "royal": false, "aces_high": false, "spade": false, "draw": false, "matching_courts": false, "builds_in_sums": false, "last_to_add_owns": false, "owners_may_trail": false}',X'D4735E3A265E16EEE03F59718B9B5D03019C07D8B6C51F90DA3A666EEC13AB35','2030-01-03 12:00:00.000000',NULL,NULL,'1',0,0,0,0,NULL,NULL);
INSERT INTO "matches" VALUES('a731453556b4bfec','friends','{"name": "classic", "sweeps": "scored", "target": null, "seats": 2, "partners": false, "count_out": false, "royal": false, "aces_high": false, "spade": false, "draw": false, "matching_courts": false, "builds_in_sums": false, "last_to_add_owns": false, "owners_may_trail": false}',X'4E07408562BEDB8B60CE05C1DECFE3AD16B72230967DE01F640B7E4729B49FCE','2030-01-03 12:00:00.000000',NULL,NULL,'1',0,0,0,3,'2030-01-03 12:00:00.000000',NULL);
CREATE TABLE moves (
	match_id TEXT NOT NULL, 
	ply INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	stand_in TEXT, 
	CONSTRAINT pk_moves PRIMARY KEY (match_id, ply), 
	CONSTRAINT fk_moves_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('058ed257eb7cf3b8',0,0,'6C trail','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('21b6243d9792030b',0,0,'2D trail','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('21b6243d9792030b',1,1,'6C trail','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('21b6243d9792030b',2,0,'4D trail','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('21b6243d9792030b',3,1,'7H trail','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('21b6243d9792030b',4,0,'undo','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('34270d3eeb59ad73',0,0,'2C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('34270d3eeb59ad73',1,1,'7S take 2S 5C','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('4324366bf9caaa44',0,0,'2C trail','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('4324366bf9caaa44',1,1,'7S take 2S 5C','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',0,0,'2C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',1,1,'7S take 2S 5C','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',2,0,'8C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',3,1,'JH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',4,0,'QD trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',5,1,'AH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',6,0,'KD trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',7,1,'6S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',8,0,'AC trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',9,1,'9D take AC AH 2C 6S 8C 9H','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',10,0,'5S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',11,1,'KC take KD','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',12,0,'JD trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',13,1,'3C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',14,0,'QH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',15,1,'2D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',16,0,'5H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',17,1,'4S build 6 with 2D','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',18,0,'6C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',19,1,'6D take 6C [6]','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',20,0,'8D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',21,1,'JC take JD','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',22,0,'8S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',23,1,'4D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',24,0,'7C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',25,1,'AS build 4 with 3C 4D','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',26,0,'QS trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',27,1,'TS take 5H 5S','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',28,0,'KH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',29,1,'7D take 7C','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',30,0,'KS trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',31,1,'4H take [4]','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',32,0,'3H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',33,1,'2H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',34,0,'3S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',35,1,'TD take 2H 8S','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',36,0,'7H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',37,1,'JS trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',38,0,'TH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',39,1,'AD trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',40,0,'3D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',41,1,'4C take AD 3S','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',42,0,'6H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',43,1,'5D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',44,0,'9C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',45,1,'9S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',46,0,'TC trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',47,1,'QC trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',48,1,'JH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',49,0,'2D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',50,1,'TD take 2D 8C','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',51,0,'TH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',52,1,'QD trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',53,0,'JD trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',54,1,'9S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',55,0,'QS trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',56,1,'AS build 7 with 6S 7H','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',57,0,'AD trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',58,1,'5S take 5C','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',59,0,'7D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',60,1,'8D take AD 7D','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',61,0,'8S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',62,1,'7C take [7]','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',63,0,'KH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',64,1,'8H take 8S','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',65,0,'5H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',66,1,'5D take 5H','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',67,0,'9C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',68,1,'7S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',69,0,'9D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',70,1,'AH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',71,0,'QC trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',72,1,'AC take AH','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',73,0,'2S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',74,1,'JS take JD','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',75,0,'6D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',76,1,'JC take JH','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',77,0,'TC trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',78,1,'4C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',79,0,'KC trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',80,1,'6H take 2S 4C 6D','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',81,0,'3D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',82,1,'KD take KC','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',83,0,'4D trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',84,1,'2C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',85,0,'9H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',86,1,'2H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',87,0,'TS trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',88,1,'3S take 3D','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',89,0,'3C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',90,1,'4S trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',91,0,'3H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',92,1,'6C trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',93,0,'4H trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',94,1,'QH trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('8bf50b95584d3472',95,0,'KS trail','2030-01-01 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('a731453556b4bfec',0,0,'AS trail','2030-01-03 12:00:00.000000',NULL);
INSERT INTO "moves" VALUES('a731453556b4bfec',1,1,'4H take AS 3D 4S','2030-01-03 12:00:00.000000','easy');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	token_hash BLOB NOT NULL, 
	created_at DATETIME NOT NULL, 
	name TEXT NOT NULL, 
	name_hidden BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_players_token_hash UNIQUE (token_hash)
);
INSERT INTO "players" VALUES(1,X'55B4B48F529C3D2DAA027CBFFA6CFB6A03690424550F22109E39917406C8243B','2030-01-01 12:00:00.000000','Otter ♠',0);
INSERT INTO "players" VALUES(2,X'7A35833597E6687C599A0988B7A53B9B6A7EC18B88CA2A8E60F3265C8BE6D527','2030-01-01 12:00:00.000000','Rosy Falcon',1);
CREATE TABLE reviews (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	match_id TEXT, 
	seat INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	share_id TEXT, 
	attempt INTEGER NOT NULL, 
	heard_at DATETIME, 
	percent INTEGER NOT NULL, 
	result JSON, 
	waiting BOOLEAN NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (id), 
	CONSTRAINT fk_reviews_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_reviews_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT uq_reviews_match_id_seat UNIQUE (match_id, seat), 
	CONSTRAINT uq_reviews_share_id UNIQUE (share_id)
);
INSERT INTO "reviews" VALUES('4c4f2805952d0156',1,'8bf50b95584d3472',0,'[Format "Cassino 1"]
[Computer2 "medium"]
[Rules "classic"]
[Result "0-22"]
[SeedHash "27f494f56b945ce6ec76effc33b894d915e2d3b2bba3979ad03d7378a1510de7"]
[Seed "e8357c064dc27552f4623ca6c334c4d0e7359236cea48c77a475e4ba2f816643"]

Round 1
Dealer: 2
Table: 2S 5C 8H 9H

Deal 1
Hand 1: 2C 8C QD KD
Hand 2: AH 6S 7S JH
 1. 2C trail | 7S take 2S 5C
 2. 8C trail | JH trail
 3. QD trail | AH trail
 4. KD trail | 6S trail

Deal 2
Hand 1: AC 5S JD QH
Hand 2: 2D 3C 9D KC
 5. AC trail | 9D take AC AH 2C 6S 8C 9H
 6. 5S trail | KC take KD
 7. JD trail | 3C trail
 8. QH trail | 2D trail

Deal 3
Hand 1: 5H 6C 8D 8S
Hand 2: 4D 4S 6D JC
 9. 5H trail | 4S build 6 with 2D
10. 6C trail | 6D take 6C [6]
11. 8D trail | JC take JD
12. 8S trail | 4D trail

Deal 4
Hand 1: 7C QS KH KS
Hand 2: AS 4H 7D TS
13. 7C trail | AS build 4 with 3C 4D
14. QS trail | TS take 5H 5S
15. KH trail | 7D take 7C
16. KS trail | 4H take [4]

Deal 5
Hand 1: 3H 3S 7H TH
Hand 2: AD 2H TD JS
17. 3H trail | 2H trail
18. 3S trail | TD take 2H 8S
19. 7H trail | JS trail
20. TH trail | AD trail

Deal 6
Hand 1: 3D 6H 9C TC
Hand 2: 4C 5D 9S QC
21. 3D trail | 4C take AD 3S
22. 6H trail | 5D trail
23. 9C trail | 9S trail
24. TC trail | QC trail

Points: 0-11

Round 2
Dealer: 1
Table: 5C 6S 7H 8C

Deal 1
Hand 2: 9S TD JH QD
Hand 1: 2D TH JD QS
 1. JH trail              | 2D trail
 2. TD take 2D 8C         | TH trail
 3. QD trail              | JD trail
 4. 9S trail              | QS trail

Deal 2
Hand 2: AS 5S 7C 8D
Hand 1: AD 7D 8S KH
 5. AS build 7 with 6S 7H | AD trail
 6. 5S take 5C            | 7D trail
 7. 8D take AD 7D         | 8S trail
 8. 7C take [7]           | KH trail

Deal 3
Hand 2: AH 5D 7S 8H
Hand 1: 5H 9C 9D QC
 9. 8H take 8S            | 5H trail
10. 5D take 5H            | 9C trail
11. 7S trail              | 9D trail
12. AH trail              | QC trail

Deal 4
Hand 2: AC 4C JC JS
Hand 1: 2S 6D TC KC
13. AC take AH            | 2S trail
14. JS take JD            | 6D trail
15. JC take JH            | TC trail
16. 4C trail              | KC trail

Deal 5
Hand 2: 2C 2H 6H KD
Hand 1: 3D 4D 9H TS
17. 6H take 2S 4C 6D      | 3D trail
18. KD take KC            | 4D trail
19. 2C trail              | 9H trail
20. 2H trail              | TS trail

Deal 6
Hand 2: 3S 4S 6C QH
Hand 1: 3C 3H 4H KS
21. 3S take 3D            | 3C trail
22. 4S trail              | 3H trail
23. 6C trail              | 4H trail
24. QH trail              | KS trail

Points: 0-11
','2030-01-03 12:00:00.000000','5ca1ab1e0ddba11c',1,'2030-01-03 12:00:00.000000',100,'{"engine": "1", "moves": [{"step": 0, "round": 1, "played": "2C trail", "best": "2C take 2S", "loss": 3.67, "label": "blunder", "exact": false, "forced": false, "throws_match": false, "expected": -2.42, "why": "It wins 2 cards, among them 2\u2660, and the coach rates it about 3.7 points above trailing 2\u2663."}, {"step": 2, "round": 1, "played": "8C trail", "best": "8C take 8H", "loss": 0.56, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -3.04, "why": "It wins 2 cards, and the coach rates it about 0.6 points above trailing 8\u2663."}, {"step": 4, "round": 1, "played": "QD trail", "best": "QD trail", "loss": 0.0, "label": "best", "exact": false, "forced": false, "throws_match": false, "expected": -3.17, "why": "Only 3 of the 42 unseen cards could take it, and by the count an opponent is unlikely to hold one (14%)."}, {"step": 6, "round": 1, "played": "KD trail", "best": "KD trail", "loss": 0.0, "label": "best", "exact": false, "forced": true, "throws_match": false, "expected": -2.34, "why": "It is your only move."}, {"step": 8, "round": 1, "played": "AC trail", "best": "AC take AH", "loss": 5.49, "label": "blunder", "exact": false, "forced": false, "throws_match": false, "expected": -6.35, "why": "It wins 2 cards, among them A\u2663 and A\u2665, and the coach rates it about 5.5 points above trailing A\u2663."}, {"step": 10, "round": 1, "played": "5S trail", "best": "JD take JH", "loss": 0.27, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -6.15, "why": "It wins 2 cards, and the coach rates it about 0.3 points above trailing 5\u2660."}, {"step": 12, "round": 1, "played": "JD trail", "best": "JD take JH", "loss": 0.31, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -5.88, "why": "It wins 2 cards, and the coach rates it about 0.3 points above trailing J\u2666."}, {"step": 14, "round": 1, "played": "QH trail", "best": "QH take QD", "loss": 0.27, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -6.23, "why": "It wins 2 cards, and the coach rates it about 0.3 points above trailing Q\u2665."}, {"step": 16, "round": 1, "played": "5H trail", "best": "8D build 8 with 3C 5S 8H", "loss": 1.8, "label": "mistake", "exact": false, "forced": false, "throws_match": false, "expected": -7.44, "why": "Nobody else can hold an 8 or raise it, so it can''t be taken from you, and the coach rates it about 1.8 points above trailing 5\u2665."}, {"step": 18, "round": 1, "played": "6C trail", "best": "8D build 8 with 3C 5S 8H", "loss": 0.53, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -6.7, "why": "Nobody else can hold an 8 or raise it, so it can''t be taken from you, and the coach rates it about 0.5 points above trailing 6\u2663."}, {"step": 20, "round": 1, "played": "8D trail", "best": "8D build 8 with 3C 5S 8H", "loss": 0.5, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -6.81, "why": "Nobody else can hold an 8 or raise it, so it can''t be taken from you, and the coach rates it about 0.5 points above trailing 8\u2666."}, {"step": 22, "round": 1, "played": "8S trail", "best": "8S take 3C 5S 8D", "loss": 0.36, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -6.92, "why": "It wins 4 cards, and the coach rates it about 0.4 points above trailing 8\u2660."}, {"step": 24, "round": 1, "played": "7C trail", "best": "7C take 3C 4D", "loss": 0.45, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -7.61, "why": "It wins 3 cards, and the coach rates it about 0.4 points above trailing 7\u2663."}, {"step": 26, "round": 1, "played": "QS trail", "best": "KH trail", "loss": 0.21, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -8.27, "why": "No unseen card can take it as the table stands, and the coach rates it about 0.2 points above trailing Q\u2660."}, {"step": 28, "round": 1, "played": "KH trail", "best": "KH trail", "loss": 0.0, "label": "best", "exact": false, "forced": false, "throws_match": false, "expected": -8.3, "why": "You have nothing to take, and no unseen card can take it as the table stands."}, {"step": 30, "round": 1, "played": "KS trail", "best": "KS take KH", "loss": 0.09, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -8.37, "why": "It wins 2 cards, and you then are behind 1\u20136 in the race for most spades."}, {"step": 32, "round": 1, "played": "3H trail", "best": "3H trail", "loss": 0.0, "label": "best", "exact": false, "forced": false, "throws_match": false, "expected": -9.04, "why": "Only 1 of the 12 unseen cards could take it, and by the count an opponent is unlikely to hold one (33%)."}, {"step": 34, "round": 1, "played": "3S trail", "best": "TH trail", "loss": 0.23, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -8.89, "why": "Only 2 of the 11 unseen cards could take it, and the coach rates it about 0.2 points above trailing 3\u2660."}, {"step": 36, "round": 1, "played": "7H trail", "best": "7H build 10 with 3S", "loss": 0.22, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -10.13, "why": "Only 1 of the 10 unseen cards could take it, and the coach rates it about 0.2 points above trailing 7\u2665."}, {"step": 38, "round": 1, "played": "TH trail", "best": "TH take 3S 7H", "loss": 0.12, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -10.04, "why": "It wins 3 cards."}, {"step": 40, "round": 1, "played": "3D trail", "best": "9C take AD 8D", "loss": 2.0, "label": "blunder", "exact": true, "forced": false, "throws_match": false, "expected": -11.0, "why": "With best play on both sides you end the round 9 points behind, and trailing 3\u2666 is 2 points worse."}, {"step": 42, "round": 1, "played": "6H trail", "best": "6H trail", "loss": 0.0, "label": "best", "exact": true, "forced": false, "throws_match": false, "expected": -11.0, "why": "With best play on both sides you end the round 11 points behind."}, {"step": 44, "round": 1, "played": "9C trail", "best": "9C trail", "loss": 0.0, "label": "best", "exact": true, "forced": false, "throws_match": false, "expected": -11.0, "why": "With best play on both sides you end the round 11 points behind."}, {"step": 46, "round": 1, "played": "TC trail", "best": "TC trail", "loss": 0.0, "label": "best", "exact": true, "forced": false, "throws_match": false, "expected": -11.0, "why": "With best play on both sides you end the round 11 points behind."}, {"step": 49, "round": 2, "played": "2D trail", "best": "QS trail", "loss": 0.1, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -10.74, "why": "Only 3 of the 43 unseen cards could take it, and by the count an opponent is unlikely to hold one (20%)."}, {"step": 51, "round": 2, "played": "TH trail", "best": "JD take JH", "loss": 0.75, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -13.13, "why": "It wins 2 cards, and the coach rates it about 0.8 points above trailing 10\u2665."}, {"step": 53, "round": 2, "played": "JD trail", "best": "QS take QD", "loss": 0.75, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -13.02, "why": "It wins 2 cards, and the coach rates it about 0.8 points above trailing J\u2666."}, {"step": 55, "round": 2, "played": "QS trail", "best": "QS take QD", "loss": 0.74, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -13.35, "why": "It wins 2 cards, and the coach rates it about 0.7 points above trailing Q\u2660."}, {"step": 57, "round": 2, "played": "AD trail", "best": "7D take [7]", "loss": 3.69, "label": "blunder", "exact": false, "forced": false, "throws_match": false, "expected": -15.49, "why": "It wins 4 cards, among them A\u2660, and the coach rates it about 3.7 points above trailing A\u2666."}, {"step": 59, "round": 2, "played": "7D trail", "best": "7D take [7]", "loss": 4.64, "label": "blunder", "exact": false, "forced": false, "throws_match": false, "expected": -17.02, "why": "It wins 4 cards, among them A\u2660, and the coach rates it about 4.6 points above trailing 7\u2666."}, {"step": 61, "round": 2, "played": "8S trail", "best": "KH trail", "loss": 0.18, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -17.79, "why": "You have nothing to take, and only 3 of the 33 unseen cards could take it."}, {"step": 63, "round": 2, "played": "KH trail", "best": "KH trail", "loss": 0.0, "label": "best", "exact": false, "forced": true, "throws_match": false, "expected": -17.95, "why": "It is your only move."}, {"step": 65, "round": 2, "played": "5H trail", "best": "9C take 9S", "loss": 0.22, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -18.29, "why": "It wins 2 cards, and the coach rates it about 0.2 points above trailing 5\u2665."}, {"step": 67, "round": 2, "played": "9C trail", "best": "QC take QS", "loss": 0.06, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -17.94, "why": "It wins 2 cards, and you then are behind 1\u20134 in the race for most spades."}, {"step": 69, "round": 2, "played": "9D trail", "best": "QC take QS", "loss": 0.61, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -18.24, "why": "It wins 2 cards, and the coach rates it about 0.6 points above trailing 9\u2666."}, {"step": 71, "round": 2, "played": "QC trail", "best": "QC take QS", "loss": 0.18, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -18.55, "why": "It wins 2 cards, and you then are behind 1\u20134 in the race for most spades."}, {"step": 73, "round": 2, "played": "2S trail", "best": "KC take KH", "loss": 0.31, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -20.59, "why": "It wins 2 cards, and the coach rates it about 0.3 points above trailing 2\u2660."}, {"step": 75, "round": 2, "played": "6D trail", "best": "6D trail", "loss": 0.0, "label": "best", "exact": false, "forced": false, "throws_match": false, "expected": -20.97, "why": "Only 2 of the 18 unseen cards could take it, and by the count an opponent is unlikely to hold one (22%)."}, {"step": 77, "round": 2, "played": "TC trail", "best": "KC take KH", "loss": 0.53, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -21.52, "why": "It wins 2 cards, and the coach rates it about 0.5 points above trailing 10\u2663."}, {"step": 79, "round": 2, "played": "KC trail", "best": "KC take KH", "loss": 0.07, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -21.41, "why": "It wins 2 cards, and you then are behind 2\u201322 in the race for most cards."}, {"step": 81, "round": 2, "played": "3D trail", "best": "9H take 9C 9S", "loss": 0.21, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -21.71, "why": "It wins 3 cards, and the coach rates it about 0.2 points above trailing 3\u2666."}, {"step": 83, "round": 2, "played": "4D trail", "best": "9H take 9C 9S", "loss": 0.1, "label": "good", "exact": false, "forced": false, "throws_match": false, "expected": -21.72, "why": "It wins 3 cards, and you then are behind 1\u20136 in the race for most spades."}, {"step": 85, "round": 2, "played": "9H trail", "best": "9H take 2C 3D 4D 9S", "loss": 0.5, "label": "inaccuracy", "exact": false, "forced": false, "throws_match": false, "expected": -21.84, "why": "It wins 5 cards, and the coach rates it about 0.5 points above trailing 9\u2665."}, {"step": 87, "round": 2, "played": "TS trail", "best": "TS trail", "loss": 0.0, "label": "best", "exact": false, "forced": false, "throws_match": false, "expected": -21.91, "why": "No unseen card can take it as the table stands."}, {"step": 89, "round": 2, "played": "3C trail", "best": "3C trail", "loss": 0.0, "label": "best", "exact": true, "forced": false, "throws_match": false, "expected": -22.0, "why": "With best play on both sides you end the round 11 points behind."}, {"step": 91, "round": 2, "played": "3H trail", "best": "3H trail", "loss": 0.0, "label": "best", "exact": true, "forced": false, "throws_match": false, "expected": -22.0, "why": "With best play on both sides you end the round 11 points behind."}, {"step": 93, "round": 2, "played": "4H trail", "best": "4H trail", "loss": 0.0, "label": "best", "exact": true, "forced": false, "throws_match": false, "expected": -22.0, "why": "With best play on both sides you end the round 11 points behind."}, {"step": 95, "round": 2, "played": "KS trail", "best": "KS trail", "loss": 0.0, "label": "best", "exact": true, "forced": false, "throws_match": false, "expected": -22.0, "why": "With best play on both sides you end the round 11 points behind."}], "accuracy": 59.9, "turning_points": [8, 57, 59], "margin": -22, "luck": -6.2, "skill": -15.8}',0);
CREATE TABLE score_counts (
	span INTEGER NOT NULL, 
	last_day DATE NOT NULL, 
	score INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT pk_score_counts PRIMARY KEY (span, last_day, score)
);
INSERT INTO "score_counts" VALUES(1,'2030-01-01',0,1);
INSERT INTO "score_counts" VALUES(7,'2030-01-01',0,1);
INSERT INTO "score_counts" VALUES(7,'2030-01-02',0,1);
INSERT INTO "score_counts" VALUES(7,'2030-01-03',0,1);
INSERT INTO "score_counts" VALUES(7,'2030-01-04',0,1);
INSERT INTO "score_counts" VALUES(7,'2030-01-05',0,1);
INSERT INTO "score_counts" VALUES(7,'2030-01-06',0,1);
INSERT INTO "score_counts" VALUES(7,'2030-01-07',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-01',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-02',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-03',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-04',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-05',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-06',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-07',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-08',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-09',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-10',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-11',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-12',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-13',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-14',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-15',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-16',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-17',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-18',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-19',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-20',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-21',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-22',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-23',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-24',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-25',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-26',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-27',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-28',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-29',0,1);
INSERT INTO "score_counts" VALUES(30,'2030-01-30',0,1);
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id INTEGER, 
	level TEXT, 
	score INTEGER, 
	outcome TEXT, 
	seen_at DATETIME, 
	has_left BOOLEAN DEFAULT 0 NOT NULL, 
	stand_in TEXT, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_seats_player_id_match_id UNIQUE (player_id, match_id)
);
INSERT INTO "seats" VALUES('8bf50b95584d3472',0,1,NULL,0,'lost',NULL,0,NULL);
INSERT INTO "seats" VALUES('8bf50b95584d3472',1,NULL,'medium',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('34270d3eeb59ad73',0,2,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('34270d3eeb59ad73',1,NULL,'medium',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('21b6243d9792030b',0,1,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('21b6243d9792030b',1,NULL,'easy',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('4324366bf9caaa44',0,1,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('4324366bf9caaa44',1,NULL,'medium',NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('058ed257eb7cf3b8',0,1,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('058ed257eb7cf3b8',1,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('a2e6968bf3f2a321',0,1,NULL,NULL,NULL,'2030-01-03 12:00:00.000000',0,NULL);
INSERT INTO "seats" VALUES('a2e6968bf3f2a321',1,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('a2e6968bf3f2a321',2,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('a2e6968bf3f2a321',3,NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES('a731453556b4bfec',0,1,NULL,NULL,NULL,'2030-01-03 12:00:00.000000',0,NULL);
INSERT INTO "seats" VALUES('a731453556b4bfec',1,2,NULL,NULL,NULL,'2030-01-03 12:00:00.000000',1,'easy');
CREATE TABLE standings (
	player_id INTEGER NOT NULL, 
	span INTEGER NOT NULL, 
	last_day DATE NOT NULL, 
	score INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (player_id, span, last_day), 
	CONSTRAINT fk_standings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES(1,1,'2030-01-01',0,1);
INSERT INTO "standings" VALUES(1,7,'2030-01-01',0,1);
INSERT INTO "standings" VALUES(1,7,'2030-01-02',0,1);
INSERT INTO "standings" VALUES(1,7,'2030-01-03',0,1);
INSERT INTO "standings" VALUES(1,7,'2030-01-04',0,1);
INSERT INTO "standings" VALUES(1,7,'2030-01-05',0,1);
INSERT INTO "standings" VALUES(1,7,'2030-01-06',0,1);
INSERT INTO "standings" VALUES(1,7,'2030-01-07',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-01',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-02',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-03',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-04',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-05',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-06',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-07',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-08',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-09',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-10',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-11',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-12',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-13',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-14',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-15',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-16',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-17',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-18',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-19',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-20',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-21',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-22',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-23',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-24',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-25',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-26',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-27',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-28',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-29',0,1);
INSERT INTO "standings" VALUES(1,30,'2030-01-30',0,1);
CREATE TABLE tallies (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	cards INTEGER NOT NULL, 
	aces INTEGER NOT NULL, 
	big_casinos INTEGER NOT NULL, 
	little_casinos INTEGER NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_tallies_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "tallies" VALUES('8bf50b95584d3472',0,2,48,2,0,1);
INSERT INTO "tallies" VALUES('8bf50b95584d3472',1,2,48,6,2,0);
CREATE INDEX ix_matches_in_play ON matches (created_at) WHERE finished_at IS NULL;
CREATE INDEX ix_standings_board ON standings (span, last_day, score, player_id);
CREATE INDEX ix_reviews_player_id ON reviews (player_id);
CREATE INDEX ix_reviews_queue ON reviews (waiting, created_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',2);
COMMIT;

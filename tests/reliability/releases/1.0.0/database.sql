BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE applications (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	revoked_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "applications" VALUES('hjpeqqx2wqupoyxg4kbmczl4','Chat bot','ea643af5e4ffb960e70092dced00ad9da1e963c72ac28698ad34c85881409350',1798795800000,NULL);
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	game_id TEXT, 
	player_id TEXT, 
	type TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	next_attempt_at BIGINT, 
	last_status INTEGER, 
	last_error TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "deliveries" VALUES('msg_yulzqqv6i7ffwn5lq3tqmsv3','t3a3735nglayqwgye6nbmo5o','5ey2e33fkaus4p32uahvf3ua','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"5ey2e33fkaus4p32uahvf3ua","version":14,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_wlnojslar4n22xk4qaul63oy','t3a3735nglayqwgye6nbmo5o','ailga6gcsgonn2di7xtkgipl','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"ailga6gcsgonn2di7xtkgipl","version":8,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_phjhkklrzoqvo247rodqwlka','t3a3735nglayqwgye6nbmo5o','ailga6gcsgonn2di7xtkgipl','akhpcd52julm5zudedvy454m','turn.started','{"type":"turn.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"ailga6gcsgonn2di7xtkgipl","version":8,"color":"red","deadline":"2027-01-02T09:30:00.000Z"}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_vmsglksz7dacytcsmebxdpdy','t3a3735nglayqwgye6nbmo5o','ailga6gcsgonn2di7xtkgipl','akhpcd52julm5zudedvy454m','seat.covered','{"type":"seat.covered","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"ailga6gcsgonn2di7xtkgipl","version":13,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_bsevtkedd46uaiqpiytx5a4p','t3a3735nglayqwgye6nbmo5o','bjuwrls7r7xwq3wtnttf7mmr','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"bjuwrls7r7xwq3wtnttf7mmr","version":6,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_aqxd4feoud7fkgrjgc64hmql','t3a3735nglayqwgye6nbmo5o','bjuwrls7r7xwq3wtnttf7mmr','akhpcd52julm5zudedvy454m','seat.covered','{"type":"seat.covered","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"bjuwrls7r7xwq3wtnttf7mmr","version":8,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_fvybzf5knnupe7djk3seypnc','t3a3735nglayqwgye6nbmo5o','zkcvrc4t6xtupjfxqqrc66j5','akhpcd52julm5zudedvy454m','game.cancelled','{"type":"game.cancelled","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"zkcvrc4t6xtupjfxqqrc66j5","version":3,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_reytngfxgi5tdl2q22zftg2v','t3a3735nglayqwgye6nbmo5o','gt2zbwte4t7j5fcq4eq5imvx','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"gt2zbwte4t7j5fcq4eq5imvx","version":10,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_at67ukcrlvfd2rxqdq4zwlfd','t3a3735nglayqwgye6nbmo5o','gt2zbwte4t7j5fcq4eq5imvx','akhpcd52julm5zudedvy454m','turn.started','{"type":"turn.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"gt2zbwte4t7j5fcq4eq5imvx","version":10,"color":"red","deadline":"2027-01-02T09:30:00.000Z"}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_aoehzlakl5zjcb5t4hpysftk','t3a3735nglayqwgye6nbmo5o','gt2zbwte4t7j5fcq4eq5imvx','akhpcd52julm5zudedvy454m','game.finished','{"type":"game.finished","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"gt2zbwte4t7j5fcq4eq5imvx","version":12,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_npnfueaawjoeev4qs2zskxri','t3a3735nglayqwgye6nbmo5o','lborgcej7h5gmf7ve3prxk5t','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"lborgcej7h5gmf7ve3prxk5t","version":16,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_g32ui4smbahyp76jrprhbpl4','t3a3735nglayqwgye6nbmo5o','lborgcej7h5gmf7ve3prxk5t','akhpcd52julm5zudedvy454m','game.finished','{"type":"game.finished","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"lborgcej7h5gmf7ve3prxk5t","version":18,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_2nghl2flho4i6ecdt2nhgz6b','2zokihwvjqtgjmnbnylx3qk6','lborgcej7h5gmf7ve3prxk5t','lzdcmbfs4bblw756mjcyh7a5','game.finished','{"type":"game.finished","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"lzdcmbfs4bblw756mjcyh7a5","external_id":"chat:7","game_id":"lborgcej7h5gmf7ve3prxk5t","version":18,"color":"yellow","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_4wftpqk3qgnaag2q6h5inhws','t3a3735nglayqwgye6nbmo5o','qlpwsijwkwqpy4kmyubxpxlg','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"qlpwsijwkwqpy4kmyubxpxlg","version":51,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_jo575lervzaypqixwcogkcaz','t3a3735nglayqwgye6nbmo5o','qlpwsijwkwqpy4kmyubxpxlg','akhpcd52julm5zudedvy454m','turn.started','{"type":"turn.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"qlpwsijwkwqpy4kmyubxpxlg","version":51,"color":"red","deadline":"2027-01-02T09:30:00.000Z"}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_dp4ncmxny2t56tzdnng7flch','t3a3735nglayqwgye6nbmo5o','qlpwsijwkwqpy4kmyubxpxlg','akhpcd52julm5zudedvy454m','turn.started','{"type":"turn.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"qlpwsijwkwqpy4kmyubxpxlg","version":66,"color":"red","deadline":"2027-01-02T09:30:00.000Z"}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_y5d4c6ixwcn5uffdhlwoddlf','t3a3735nglayqwgye6nbmo5o','qlpwsijwkwqpy4kmyubxpxlg','akhpcd52julm5zudedvy454m','turn.started','{"type":"turn.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"qlpwsijwkwqpy4kmyubxpxlg","version":96,"color":"red","deadline":"2027-01-02T09:30:00.000Z"}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_yaopj2oymd3hguknyhgolvwk','t3a3735nglayqwgye6nbmo5o','qlpwsijwkwqpy4kmyubxpxlg','akhpcd52julm5zudedvy454m','turn.started','{"type":"turn.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"qlpwsijwkwqpy4kmyubxpxlg","version":158,"color":"red","deadline":"2027-01-02T09:30:00.000Z"}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_jwyxsqwum3yi5xalsfip2tps','t3a3735nglayqwgye6nbmo5o','qlpwsijwkwqpy4kmyubxpxlg','akhpcd52julm5zudedvy454m','game.finished','{"type":"game.finished","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"qlpwsijwkwqpy4kmyubxpxlg","version":209,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_6oojm7rgcjo3nsmv42sagghh','t3a3735nglayqwgye6nbmo5o','nlaoyxlkqy67bluriwiqd3hi','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"nlaoyxlkqy67bluriwiqd3hi","version":50,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_ftvhci3fosusnm52pbcuawsv','t3a3735nglayqwgye6nbmo5o','cudww5j3jpqkgwijpfx5kwc7','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"cudww5j3jpqkgwijpfx5kwc7","version":34,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_dyquajtgxbppw5yolwk3chsk','t3a3735nglayqwgye6nbmo5o','c4qgovsnxysmu3pkabpjj35x','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:30:00.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"c4qgovsnxysmu3pkabpjj35x","version":15,"color":"red","deadline":null}}',1798795800000,'pending',0,1798795800000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_6vgzooaf52tq62iiqnrimaqc','t3a3735nglayqwgye6nbmo5o','3i7ifeezoeswab6ilxhmy7hz','akhpcd52julm5zudedvy454m','game.started','{"type":"game.started","timestamp":"2027-01-01T09:31:01.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"3i7ifeezoeswab6ilxhmy7hz","version":13,"color":"red","deadline":null}}',1798795861000,'pending',0,1798795861000,NULL,NULL);
INSERT INTO "deliveries" VALUES('msg_36fbwgitthigjny6owhg3xme','t3a3735nglayqwgye6nbmo5o','3i7ifeezoeswab6ilxhmy7hz','akhpcd52julm5zudedvy454m','game.finished','{"type":"game.finished","timestamp":"2027-01-01T09:31:01.000Z","data":{"player_id":"akhpcd52julm5zudedvy454m","external_id":null,"game_id":"3i7ifeezoeswab6ilxhmy7hz","version":15,"color":"red","deadline":null}}',1798795861000,'pending',0,1798795861000,NULL,NULL);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:31:01.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"03e8b3132271cd028269e170701f610f28e43ac4b798a1f101dec0498b5a50f8"}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:31:01.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:31:01.000Z","color":"yellow","player_id":"kk2lehkmvumlhe4hnn7wwmln","house":false,"entropy":null}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:31:01.000Z","colors":["red","yellow"],"first":"red","opening_throws":[]}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"red","faces":[1,3]}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',6,'{"seq":6,"type":"dice_wasted","at":"2027-01-01T09:31:01.000Z","color":"red","dice":[1,3],"reason":"no_move"}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"yellow","faces":[2,6]}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',8,'{"seq":8,"type":"piece_moved","at":"2027-01-01T09:31:01.000Z","color":"yellow","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',9,'{"seq":9,"type":"piece_moved","at":"2027-01-01T09:31:01.000Z","color":"yellow","die":2,"piece":0,"from":0,"lands_on":2,"to":2,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',10,'{"seq":10,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"red","faces":[2,1]}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',11,'{"seq":11,"type":"dice_wasted","at":"2027-01-01T09:31:01.000Z","color":"red","dice":[2,1],"reason":"no_move"}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',12,'{"seq":12,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"yellow","faces":[6,2]}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',13,'{"seq":13,"type":"move_due","at":"2027-01-01T09:31:01.000Z","color":"yellow","deadline":"2027-01-02T09:31:01.000Z"}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',14,'{"seq":14,"type":"player_resigned","at":"2027-01-01T09:31:01.000Z","color":"yellow"}');
INSERT INTO "events" VALUES('3i7ifeezoeswab6ilxhmy7hz',15,'{"seq":15,"type":"game_finished","at":"2027-01-01T09:31:01.000Z","winner":"red","reason":"last_standing","dice_secret":"f7ee153d6c05a8cdd2b7b0f733837a247d2b9dcdc163018b4422ae72c3ed5917"}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":null,"visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":true,"dice_commitment":"424481b8583b950a80b157d1353a3f73db8a16eaf604dc734005b84dd04ce8ba"}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":null,"house":false,"entropy":null}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":null,"house":false,"entropy":null}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"red","opening_throws":[]}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5,4]}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',6,'{"seq":6,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[5,4],"reason":"no_move"}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,2]}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',8,'{"seq":8,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[1,2],"reason":"no_move"}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',9,'{"seq":9,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,6]}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',10,'{"seq":10,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',11,'{"seq":11,"type":"player_resigned","at":"2027-01-01T09:30:00.000Z","color":"yellow"}');
INSERT INTO "events" VALUES('56twh6o5nt5m6gtsizvnuibq',12,'{"seq":12,"type":"game_finished","at":"2027-01-01T09:30:00.000Z","winner":"red","reason":"last_standing","dice_secret":"5758de781ef34f8ff48dc7198711925aa2e2256f5544f250b916639cbfc9f2a3"}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":600,"grace_turns":0,"practice":false,"imported":false,"dice_commitment":"56061dc290380d0906a9b678052be95b6a77eb8ffc021bf6b2ed82f68030326c"}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"nva2ngbbpbc4zjpbrbrpwkkr","house":false,"entropy":null}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"yellow","opening_throws":[]}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4,1]}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',6,'{"seq":6,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[4,1],"reason":"no_move"}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,3]}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',8,'{"seq":8,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[4,3],"reason":"no_move"}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',9,'{"seq":9,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,2]}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',10,'{"seq":10,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[1,2],"reason":"no_move"}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',11,'{"seq":11,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,1]}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',12,'{"seq":12,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[1,1],"reason":"no_move"}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',13,'{"seq":13,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6,4]}');
INSERT INTO "events" VALUES('5ey2e33fkaus4p32uahvf3ua',14,'{"seq":14,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-01T09:40:00.000Z"}');
INSERT INTO "events" VALUES('7vbx76bkkjnc662g223zpny7',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"public","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"6c74ad1cf921a0cc991a7f3e62e3ecbdbe4c0b31563e77c84c1cd1f6ac77d9fa"}');
INSERT INTO "events" VALUES('7vbx76bkkjnc662g223zpny7',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"463b137139a3c7cb83e9b4b049d5faa8f4deab7085fe6808006739a873e656a0"}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"nva2ngbbpbc4zjpbrbrpwkkr","house":false,"entropy":null}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"yellow","opening_throws":[]}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5,2]}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',6,'{"seq":6,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[5,2],"reason":"no_move"}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,6]}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',8,'{"seq":8,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',9,'{"seq":9,"type":"player_away","at":"2027-01-01T09:30:00.000Z","color":"red","covered_by":"bros-emeka","reason":"request","deadline":null}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',10,'{"seq":10,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',11,'{"seq":11,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":0,"lands_on":1,"to":1,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',12,'{"seq":12,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4,6]}');
INSERT INTO "events" VALUES('ailga6gcsgonn2di7xtkgipl',13,'{"seq":13,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"8a954d26e8c7d16db8d943fa00b101972a92d519e62f1d011f4f8e2ff9516ab2"}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"aunty-ngozi","house":true,"entropy":null}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"red","opening_throws":[]}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,6]}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',6,'{"seq":6,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',7,'{"seq":7,"type":"player_away","at":"2027-01-01T09:30:00.000Z","color":"red","covered_by":"bros-emeka","reason":"request","deadline":null}');
INSERT INTO "events" VALUES('bjuwrls7r7xwq3wtnttf7mmr',8,'{"seq":8,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":null}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"masters","rules":{"dice_count":1,"entry_rolls":[6],"entry":"count_from_start","blocks":true,"safe_squares":"none","capturer_goes_home":false,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"highest_throw"},"colors":["red","green","yellow"],"auto_play":true,"turn_seconds":60,"grace_turns":1,"practice":false,"imported":false,"dice_commitment":"e1ed3f37c457dda987870a856c07ca74133b3560595d897f109528d2aea0ddec"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"green","player_id":"nva2ngbbpbc4zjpbrbrpwkkr","house":false,"entropy":null}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',4,'{"seq":4,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"lzdcmbfs4bblw756mjcyh7a5","house":false,"entropy":null}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',5,'{"seq":5,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","green","yellow"],"first":"yellow","opening_throws":[{"color":"red","die":1},{"color":"green","die":3},{"color":"yellow","die":3},{"color":"green","die":2},{"color":"yellow","die":3}]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',6,'{"seq":6,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',7,'{"seq":7,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[4],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',8,'{"seq":8,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',9,'{"seq":9,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[5],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',10,'{"seq":10,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',11,'{"seq":11,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"green","dice":[4],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',12,'{"seq":12,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',13,'{"seq":13,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":0,"from":-1,"lands_on":5,"to":5,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',14,'{"seq":14,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',15,'{"seq":15,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-01T09:31:00.000Z"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',16,'{"seq":16,"type":"player_resigned","at":"2027-01-01T09:30:00.000Z","color":"yellow"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',17,'{"seq":17,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',18,'{"seq":18,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[3],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',19,'{"seq":19,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[2]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',20,'{"seq":20,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"green","dice":[2],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',21,'{"seq":21,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',22,'{"seq":22,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[5],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',23,'{"seq":23,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[6]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',24,'{"seq":24,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"green","die":6,"piece":0,"from":-1,"lands_on":5,"to":5,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',25,'{"seq":25,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[3]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',26,'{"seq":26,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"green","die":3,"piece":0,"from":5,"lands_on":8,"to":8,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',27,'{"seq":27,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',28,'{"seq":28,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[1],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',29,'{"seq":29,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',30,'{"seq":30,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"green","die":4,"piece":0,"from":8,"lands_on":12,"to":12,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',31,'{"seq":31,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',32,'{"seq":32,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[4],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',33,'{"seq":33,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[2]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',34,'{"seq":34,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"green","die":2,"piece":0,"from":12,"lands_on":14,"to":14,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',35,'{"seq":35,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',36,'{"seq":36,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[1],"reason":"no_move"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',37,'{"seq":37,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',38,'{"seq":38,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"green","die":4,"piece":0,"from":14,"lands_on":18,"to":18,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',39,'{"seq":39,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',40,'{"seq":40,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":-1,"lands_on":5,"to":5,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',41,'{"seq":41,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',42,'{"seq":42,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":5,"lands_on":9,"to":9,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',43,'{"seq":43,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',44,'{"seq":44,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"green","die":4,"piece":0,"from":18,"lands_on":22,"to":22,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',45,'{"seq":45,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',46,'{"seq":46,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":3,"piece":0,"from":9,"lands_on":12,"to":12,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',47,'{"seq":47,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[1]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',48,'{"seq":48,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"green","die":1,"piece":0,"from":22,"lands_on":23,"to":23,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',49,'{"seq":49,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',50,'{"seq":50,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":12,"lands_on":16,"to":16,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',51,'{"seq":51,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"green","faces":[6]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',52,'{"seq":52,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"green","deadline":"2027-01-01T09:31:00.000Z"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',53,'{"seq":53,"type":"player_away","at":"2027-01-01T09:31:01.000Z","color":"green","covered_by":"bros-emeka","reason":"timeout","deadline":"2027-01-01T09:31:00.000Z"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',54,'{"seq":54,"type":"piece_moved","at":"2027-01-01T09:31:01.000Z","color":"green","die":6,"piece":1,"from":-1,"lands_on":5,"to":5,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',55,'{"seq":55,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"green","faces":[2]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',56,'{"seq":56,"type":"piece_moved","at":"2027-01-01T09:31:01.000Z","color":"green","die":2,"piece":0,"from":23,"lands_on":25,"to":25,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',57,'{"seq":57,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"red","faces":[2]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',58,'{"seq":58,"type":"piece_moved","at":"2027-01-01T09:31:01.000Z","color":"red","die":2,"piece":0,"from":16,"lands_on":18,"to":18,"captures":[{"color":"green","piece":1}],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',59,'{"seq":59,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"green","faces":[5]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',60,'{"seq":60,"type":"piece_moved","at":"2027-01-01T09:31:01.000Z","color":"green","die":5,"piece":0,"from":25,"lands_on":30,"to":30,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',61,'{"seq":61,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"red","faces":[5]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',62,'{"seq":62,"type":"piece_moved","at":"2027-01-01T09:31:01.000Z","color":"red","die":5,"piece":0,"from":18,"lands_on":23,"to":23,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',63,'{"seq":63,"type":"dice_thrown","at":"2027-01-01T09:31:01.000Z","color":"green","faces":[6]}');
INSERT INTO "events" VALUES('c4qgovsnxysmu3pkabpjj35x',64,'{"seq":64,"type":"move_due","at":"2027-01-01T09:31:01.000Z","color":"green","deadline":"2027-01-01T09:32:01.000Z"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"app","rules":{"dice_count":1,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"starts_and_stars","capturer_goes_home":false,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":true,"throw_again_on_capture":true,"throw_again_on_home":true,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":true,"imported":false,"dice_commitment":"9a2db2e23f1504cd056606553ac049c5e718e8f9ce9233876df1a7a1821af885"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"nva2ngbbpbc4zjpbrbrpwkkr","house":false,"entropy":null}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"yellow","opening_throws":[]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',6,'{"seq":6,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[4],"reason":"no_move"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',8,'{"seq":8,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[4],"reason":"no_move"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',9,'{"seq":9,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',10,'{"seq":10,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',11,'{"seq":11,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',12,'{"seq":12,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":0,"from":0,"lands_on":3,"to":3,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',13,'{"seq":13,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',14,'{"seq":14,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[2],"reason":"no_move"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',15,'{"seq":15,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',16,'{"seq":16,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":0,"from":3,"lands_on":7,"to":7,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',17,'{"seq":17,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',18,'{"seq":18,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[2],"reason":"no_move"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',19,'{"seq":19,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',20,'{"seq":20,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":0,"from":7,"lands_on":10,"to":10,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',21,'{"seq":21,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',22,'{"seq":22,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',23,'{"seq":23,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',24,'{"seq":24,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":0,"lands_on":1,"to":1,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',25,'{"seq":25,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',26,'{"seq":26,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":0,"from":10,"lands_on":14,"to":14,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',27,'{"seq":27,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',28,'{"seq":28,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":1,"lands_on":5,"to":5,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',29,'{"seq":29,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',30,'{"seq":30,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":0,"from":14,"lands_on":19,"to":19,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',31,'{"seq":31,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',32,'{"seq":32,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":5,"lands_on":9,"to":9,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',33,'{"seq":33,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6]}');
INSERT INTO "events" VALUES('cudww5j3jpqkgwijpfx5kwc7',34,'{"seq":34,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('dubvhcyvlp2wzwvd36pox6yz',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","green","yellow","blue"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036"}');
INSERT INTO "events" VALUES('dubvhcyvlp2wzwvd36pox6yz',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('dubvhcyvlp2wzwvd36pox6yz',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"green","player_id":"nva2ngbbpbc4zjpbrbrpwkkr","house":false,"entropy":null}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"424481b8583b950a80b157d1353a3f73db8a16eaf604dc734005b84dd04ce8ba"}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"nva2ngbbpbc4zjpbrbrpwkkr","house":false,"entropy":null}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"red","opening_throws":[]}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5,4]}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',6,'{"seq":6,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[5,4],"reason":"no_move"}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,2]}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',8,'{"seq":8,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[1,2],"reason":"no_move"}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',9,'{"seq":9,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,6]}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',10,'{"seq":10,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',11,'{"seq":11,"type":"player_resigned","at":"2027-01-01T09:30:00.000Z","color":"yellow"}');
INSERT INTO "events" VALUES('gt2zbwte4t7j5fcq4eq5imvx',12,'{"seq":12,"type":"game_finished","at":"2027-01-01T09:30:00.000Z","winner":"red","reason":"last_standing","dice_secret":"5758de781ef34f8ff48dc7198711925aa2e2256f5544f250b916639cbfc9f2a3"}');
INSERT INTO "events" VALUES('jseaiadaurc6fdye6ye7rhd6',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"ddd340d3b455fbdf26132fe463cdc3b36f008691460d4065bfc454f654678ea2"}');
INSERT INTO "events" VALUES('jseaiadaurc6fdye6ye7rhd6',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"f82793a2d4a09c1bcc8190305dce1eb9533761a62bd58fa369a4ef712cc2e94d"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"lzdcmbfs4bblw756mjcyh7a5","house":false,"entropy":null}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"red","opening_throws":[]}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3,5]}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',6,'{"seq":6,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[3,5],"reason":"no_move"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,4]}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',8,'{"seq":8,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[2,4],"reason":"no_move"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',9,'{"seq":9,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2,4]}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',10,'{"seq":10,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[2,4],"reason":"no_move"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',11,'{"seq":11,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,4]}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',12,'{"seq":12,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[3,4],"reason":"no_move"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',13,'{"seq":13,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,5]}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',14,'{"seq":14,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[1,5],"reason":"no_move"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',15,'{"seq":15,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6,5]}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',16,'{"seq":16,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',17,'{"seq":17,"type":"player_resigned","at":"2027-01-01T09:30:00.000Z","color":"red"}');
INSERT INTO "events" VALUES('lborgcej7h5gmf7ve3prxk5t',18,'{"seq":18,"type":"game_finished","at":"2027-01-01T09:30:00.000Z","winner":"yellow","reason":"last_standing","dice_secret":"bc17bbe948a75834c18373f70431728d06501d7a135a54719ef384dd9a6e7785"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"box","rules":{"dice_count":1,"entry_rolls":[6],"entry":"start_square","blocks":true,"safe_squares":"starts_and_stars","capturer_goes_home":false,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"highest_throw"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":0,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"7bf386364406813e299611f1a2ef6c01fe45352ac00b0ce3f63ac0fff780ca3c"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"aunty-ngozi","house":true,"entropy":null}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"yellow","opening_throws":[{"color":"red","die":1},{"color":"yellow","die":3}]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',6,'{"seq":6,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',7,'{"seq":7,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',8,'{"seq":8,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":0,"from":0,"lands_on":2,"to":2,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',9,'{"seq":9,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',10,'{"seq":10,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[3],"reason":"no_move"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',11,'{"seq":11,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',12,'{"seq":12,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":1,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',13,'{"seq":13,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',14,'{"seq":14,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":0,"from":2,"lands_on":7,"to":7,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',15,'{"seq":15,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',16,'{"seq":16,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',17,'{"seq":17,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',18,'{"seq":18,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":0,"lands_on":1,"to":1,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',19,'{"seq":19,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',20,'{"seq":20,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":0,"from":7,"lands_on":10,"to":10,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',21,'{"seq":21,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',22,'{"seq":22,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":5,"piece":0,"from":1,"lands_on":6,"to":6,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',23,'{"seq":23,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',24,'{"seq":24,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":0,"from":10,"lands_on":15,"to":15,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',25,'{"seq":25,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',26,'{"seq":26,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":6,"lands_on":8,"to":8,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',27,'{"seq":27,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',28,'{"seq":28,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":0,"from":15,"lands_on":16,"to":16,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',29,'{"seq":29,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',30,'{"seq":30,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":3,"piece":0,"from":8,"lands_on":11,"to":11,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',31,'{"seq":31,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',32,'{"seq":32,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":0,"from":16,"lands_on":20,"to":20,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',33,'{"seq":33,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',34,'{"seq":34,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":11,"lands_on":12,"to":12,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',35,'{"seq":35,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',36,'{"seq":36,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":0,"from":20,"lands_on":24,"to":24,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',37,'{"seq":37,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',38,'{"seq":38,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":12,"lands_on":16,"to":16,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',39,'{"seq":39,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',40,'{"seq":40,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":1,"from":0,"lands_on":3,"to":3,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',41,'{"seq":41,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',42,'{"seq":42,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":16,"lands_on":17,"to":17,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',43,'{"seq":43,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',44,'{"seq":44,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":1,"from":3,"lands_on":6,"to":6,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',45,'{"seq":45,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',46,'{"seq":46,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":5,"piece":0,"from":17,"lands_on":22,"to":22,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',47,'{"seq":47,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',48,'{"seq":48,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":1,"from":6,"lands_on":11,"to":11,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',49,'{"seq":49,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',50,'{"seq":50,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":null}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',51,'{"seq":51,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":22,"lands_on":28,"to":28,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',52,'{"seq":52,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',53,'{"seq":53,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":28,"lands_on":29,"to":29,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',54,'{"seq":54,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',55,'{"seq":55,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":1,"from":11,"lands_on":14,"to":14,"captures":[],"by":"house"}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',56,'{"seq":56,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6]}');
INSERT INTO "events" VALUES('nlaoyxlkqy67bluriwiqd3hi',57,'{"seq":57,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":null}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"public","room":"Lagos lounge","preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"2fc5c07b0bd22b48d43141677caaf199ce362a958823d085571c6a90b1b24c5e"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":"ada"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',3,'{"seq":3,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"yellow","player_id":"nva2ngbbpbc4zjpbrbrpwkkr","house":false,"entropy":null}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',4,'{"seq":4,"type":"game_started","at":"2027-01-01T09:30:00.000Z","colors":["red","yellow"],"first":"yellow","opening_throws":[]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',5,'{"seq":5,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',6,'{"seq":6,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',7,'{"seq":7,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":0,"from":0,"lands_on":5,"to":5,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',8,'{"seq":8,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',9,'{"seq":9,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[1,3],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',10,'{"seq":10,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',11,'{"seq":11,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":0,"from":5,"lands_on":6,"to":6,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',12,'{"seq":12,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":0,"from":6,"lands_on":11,"to":11,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',13,'{"seq":13,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',14,'{"seq":14,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[1,5],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',15,'{"seq":15,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',16,'{"seq":16,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":0,"from":11,"lands_on":14,"to":14,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',17,'{"seq":17,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":0,"from":14,"lands_on":18,"to":18,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',18,'{"seq":18,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',19,'{"seq":19,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',20,'{"seq":20,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":0,"lands_on":1,"to":1,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',21,'{"seq":21,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',22,'{"seq":22,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":0,"from":18,"lands_on":22,"to":22,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',23,'{"seq":23,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":0,"from":22,"lands_on":27,"to":56,"captures":[{"color":"red","piece":0}],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',24,'{"seq":24,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',25,'{"seq":25,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[3,2],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',26,'{"seq":26,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',27,'{"seq":27,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":1,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',28,'{"seq":28,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":1,"from":0,"lands_on":4,"to":4,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',29,'{"seq":29,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',30,'{"seq":30,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[3,3],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',31,'{"seq":31,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',32,'{"seq":32,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":1,"from":4,"lands_on":7,"to":7,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',33,'{"seq":33,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":1,"from":7,"lands_on":12,"to":12,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',34,'{"seq":34,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',35,'{"seq":35,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[2,3],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',36,'{"seq":36,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',37,'{"seq":37,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":1,"from":12,"lands_on":13,"to":13,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',38,'{"seq":38,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":1,"from":13,"lands_on":14,"to":14,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',39,'{"seq":39,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',40,'{"seq":40,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[3,2],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',41,'{"seq":41,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',42,'{"seq":42,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":1,"from":14,"lands_on":16,"to":16,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',43,'{"seq":43,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":1,"from":16,"lands_on":19,"to":19,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',44,'{"seq":44,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',45,'{"seq":45,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',46,'{"seq":46,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":0,"lands_on":1,"to":1,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',47,'{"seq":47,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,4]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',48,'{"seq":48,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":1,"from":19,"lands_on":21,"to":21,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',49,'{"seq":49,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":1,"from":21,"lands_on":25,"to":25,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',50,'{"seq":50,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',51,'{"seq":51,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',52,'{"seq":52,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":1,"lands_on":7,"to":7,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',53,'{"seq":53,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":7,"lands_on":9,"to":9,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',54,'{"seq":54,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',55,'{"seq":55,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',56,'{"seq":56,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":1,"from":25,"lands_on":31,"to":31,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',57,'{"seq":57,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":1,"from":31,"lands_on":32,"to":32,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',58,'{"seq":58,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',59,'{"seq":59,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":9,"lands_on":10,"to":10,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',60,'{"seq":60,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":3,"piece":0,"from":10,"lands_on":13,"to":13,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',61,'{"seq":61,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',62,'{"seq":62,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',63,'{"seq":63,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":1,"from":32,"lands_on":38,"to":38,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',64,'{"seq":64,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":1,"from":38,"lands_on":43,"to":43,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',65,'{"seq":65,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',66,'{"seq":66,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',67,'{"seq":67,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":13,"lands_on":19,"to":19,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',68,'{"seq":68,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":19,"lands_on":20,"to":20,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',69,'{"seq":69,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',70,'{"seq":70,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',71,'{"seq":71,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":1,"from":43,"lands_on":46,"to":56,"captures":[{"color":"red","piece":0}],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',72,'{"seq":72,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[5],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',73,'{"seq":73,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',74,'{"seq":74,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[4,1],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',75,'{"seq":75,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5,4]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',76,'{"seq":76,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[5,4],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',77,'{"seq":77,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',78,'{"seq":78,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[4,3],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',79,'{"seq":79,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',80,'{"seq":80,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":2,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',81,'{"seq":81,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":2,"from":0,"lands_on":4,"to":4,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',82,'{"seq":82,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',83,'{"seq":83,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',84,'{"seq":84,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":0,"lands_on":4,"to":4,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',85,'{"seq":85,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',86,'{"seq":86,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":2,"from":4,"lands_on":7,"to":7,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',87,'{"seq":87,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":2,"from":7,"lands_on":12,"to":12,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',88,'{"seq":88,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',89,'{"seq":89,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":4,"lands_on":6,"to":6,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',90,'{"seq":90,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":3,"piece":0,"from":6,"lands_on":9,"to":9,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',91,'{"seq":91,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',92,'{"seq":92,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',93,'{"seq":93,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":2,"from":12,"lands_on":18,"to":18,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',94,'{"seq":94,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":18,"lands_on":19,"to":19,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',95,'{"seq":95,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',96,'{"seq":96,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',97,'{"seq":97,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":0,"from":9,"lands_on":15,"to":15,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',98,'{"seq":98,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":15,"lands_on":17,"to":17,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',99,'{"seq":99,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',100,'{"seq":100,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":2,"from":19,"lands_on":21,"to":21,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',101,'{"seq":101,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":2,"from":21,"lands_on":26,"to":26,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',102,'{"seq":102,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',103,'{"seq":103,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":17,"lands_on":18,"to":18,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',104,'{"seq":104,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":3,"piece":0,"from":18,"lands_on":21,"to":21,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',105,'{"seq":105,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,4]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',106,'{"seq":106,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":2,"from":26,"lands_on":29,"to":29,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',107,'{"seq":107,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":2,"from":29,"lands_on":33,"to":33,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',108,'{"seq":108,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',109,'{"seq":109,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":21,"lands_on":22,"to":22,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',110,'{"seq":110,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":22,"lands_on":26,"to":26,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',111,'{"seq":111,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',112,'{"seq":112,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":33,"lands_on":34,"to":34,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',113,'{"seq":113,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":2,"from":34,"lands_on":36,"to":36,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',114,'{"seq":114,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',115,'{"seq":115,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":26,"lands_on":28,"to":28,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',116,'{"seq":116,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":5,"piece":0,"from":28,"lands_on":33,"to":33,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',117,'{"seq":117,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',118,'{"seq":118,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":2,"from":36,"lands_on":38,"to":38,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',119,'{"seq":119,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":2,"from":38,"lands_on":43,"to":43,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',120,'{"seq":120,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',121,'{"seq":121,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":33,"lands_on":34,"to":34,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',122,'{"seq":122,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":34,"lands_on":36,"to":36,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',123,'{"seq":123,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',124,'{"seq":124,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":43,"lands_on":44,"to":44,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',125,'{"seq":125,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":2,"from":44,"lands_on":46,"to":46,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',126,'{"seq":126,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',127,'{"seq":127,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":0,"from":36,"lands_on":37,"to":37,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',128,'{"seq":128,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":37,"lands_on":39,"to":39,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',129,'{"seq":129,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',130,'{"seq":130,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":46,"lands_on":47,"to":47,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',131,'{"seq":131,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":2,"from":47,"lands_on":52,"to":52,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',132,'{"seq":132,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,4]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',133,'{"seq":133,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":39,"lands_on":43,"to":43,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',134,'{"seq":134,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":4,"piece":0,"from":43,"lands_on":47,"to":47,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',135,'{"seq":135,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',136,'{"seq":136,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":52,"lands_on":53,"to":53,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',137,'{"seq":137,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"yellow","dice":[5],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',138,'{"seq":138,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',139,'{"seq":139,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":47,"lands_on":49,"to":49,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',140,'{"seq":140,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":5,"piece":0,"from":49,"lands_on":54,"to":54,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',141,'{"seq":141,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',142,'{"seq":142,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',143,'{"seq":143,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":53,"lands_on":54,"to":54,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',144,'{"seq":144,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":3,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',145,'{"seq":145,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[4,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',146,'{"seq":146,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[4,3],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',147,'{"seq":147,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[5,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',148,'{"seq":148,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',149,'{"seq":149,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":54,"lands_on":55,"to":55,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',150,'{"seq":150,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":3,"from":0,"lands_on":5,"to":5,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',151,'{"seq":151,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',152,'{"seq":152,"type":"dice_wasted","at":"2027-01-01T09:30:00.000Z","color":"red","dice":[5,5],"reason":"no_move"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',153,'{"seq":153,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,1]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',154,'{"seq":154,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"yellow","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',155,'{"seq":155,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":2,"from":55,"lands_on":56,"to":56,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',156,'{"seq":156,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":3,"from":5,"lands_on":7,"to":7,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',157,'{"seq":157,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',158,'{"seq":158,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',159,'{"seq":159,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":0,"from":54,"lands_on":56,"to":56,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',160,'{"seq":160,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":1,"from":-1,"lands_on":0,"to":0,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',161,'{"seq":161,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',162,'{"seq":162,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":3,"from":7,"lands_on":9,"to":9,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',163,'{"seq":163,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":3,"from":9,"lands_on":12,"to":12,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',164,'{"seq":164,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',165,'{"seq":165,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":1,"from":0,"lands_on":2,"to":2,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',166,'{"seq":166,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":3,"piece":1,"from":2,"lands_on":5,"to":5,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',167,'{"seq":167,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[4,4]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',168,'{"seq":168,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":3,"from":12,"lands_on":16,"to":16,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',169,'{"seq":169,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":3,"from":16,"lands_on":20,"to":20,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',170,'{"seq":170,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[6,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',171,'{"seq":171,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',172,'{"seq":172,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":1,"from":5,"lands_on":11,"to":11,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',173,'{"seq":173,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":1,"from":11,"lands_on":13,"to":13,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',174,'{"seq":174,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',175,'{"seq":175,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":3,"from":20,"lands_on":23,"to":23,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',176,'{"seq":176,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":5,"piece":3,"from":23,"lands_on":28,"to":28,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',177,'{"seq":177,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[2,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',178,'{"seq":178,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',179,'{"seq":179,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":1,"from":13,"lands_on":19,"to":19,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',180,'{"seq":180,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":1,"from":19,"lands_on":21,"to":21,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',181,'{"seq":181,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[3,4]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',182,'{"seq":182,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":3,"from":28,"lands_on":31,"to":31,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',183,'{"seq":183,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":4,"piece":3,"from":31,"lands_on":35,"to":35,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',184,'{"seq":184,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',185,'{"seq":185,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',186,'{"seq":186,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":1,"from":21,"lands_on":27,"to":27,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',187,'{"seq":187,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":1,"from":27,"lands_on":28,"to":28,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',188,'{"seq":188,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',189,'{"seq":189,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":3,"from":35,"lands_on":36,"to":36,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',190,'{"seq":190,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":3,"piece":3,"from":36,"lands_on":39,"to":39,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',191,'{"seq":191,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[3,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',192,'{"seq":192,"type":"move_due","at":"2027-01-01T09:30:00.000Z","color":"red","deadline":"2027-01-02T09:30:00.000Z"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',193,'{"seq":193,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":6,"piece":1,"from":28,"lands_on":34,"to":34,"captures":[],"by":"player"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',194,'{"seq":194,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":3,"piece":1,"from":34,"lands_on":37,"to":37,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',195,'{"seq":195,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[6,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',196,'{"seq":196,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":3,"from":39,"lands_on":41,"to":41,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',197,'{"seq":197,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":3,"from":41,"lands_on":47,"to":47,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',198,'{"seq":198,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[1,2]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',199,'{"seq":199,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":1,"piece":1,"from":37,"lands_on":38,"to":38,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',200,'{"seq":200,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":2,"piece":1,"from":38,"lands_on":40,"to":40,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',201,'{"seq":201,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[2,6]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',202,'{"seq":202,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":2,"piece":3,"from":47,"lands_on":49,"to":49,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',203,'{"seq":203,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":6,"piece":3,"from":49,"lands_on":55,"to":55,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',204,'{"seq":204,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"red","faces":[5,5]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',205,'{"seq":205,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":5,"piece":1,"from":40,"lands_on":45,"to":45,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',206,'{"seq":206,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"red","die":5,"piece":1,"from":45,"lands_on":50,"to":50,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',207,'{"seq":207,"type":"dice_thrown","at":"2027-01-01T09:30:00.000Z","color":"yellow","faces":[1,3]}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',208,'{"seq":208,"type":"piece_moved","at":"2027-01-01T09:30:00.000Z","color":"yellow","die":1,"piece":3,"from":55,"lands_on":56,"to":56,"captures":[],"by":"auto"}');
INSERT INTO "events" VALUES('qlpwsijwkwqpy4kmyubxpxlg',209,'{"seq":209,"type":"game_finished","at":"2027-01-01T09:30:00.000Z","winner":"yellow","reason":"all_home","dice_secret":"ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c881160cabe56b11a0"}');
INSERT INTO "events" VALUES('zkcvrc4t6xtupjfxqqrc66j5',1,'{"seq":1,"type":"game_created","at":"2027-01-01T09:30:00.000Z","host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","green","yellow","blue"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"105db456e755fb115e01175f687b4d4b771cc87d4eeeefe07f4d370cd3012714"}');
INSERT INTO "events" VALUES('zkcvrc4t6xtupjfxqqrc66j5',2,'{"seq":2,"type":"player_joined","at":"2027-01-01T09:30:00.000Z","color":"red","player_id":"akhpcd52julm5zudedvy454m","house":false,"entropy":null}');
INSERT INTO "events" VALUES('zkcvrc4t6xtupjfxqqrc66j5',3,'{"seq":3,"type":"game_cancelled","at":"2027-01-01T09:30:00.000Z","reason":"host_left","dice_secret":"d9d4654fec8d4819fb40d6bab2c8e0121c441ae614a7b8d92a9219af1ece8754"}');
CREATE TABLE game_keys (
	game_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	dice_secret TEXT, 
	invite_code TEXT NOT NULL, 
	watch_code TEXT NOT NULL, 
	rematch_of TEXT, 
	importer_id TEXT, 
	imported_names TEXT, 
	PRIMARY KEY (game_id)
);
INSERT INTO "game_keys" VALUES('7vbx76bkkjnc662g223zpny7',1798795800000,'cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7','rehk66u2k7udkuoye25lv7om','mzbkgd7ygxo67nfs5gwrjvif',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('dubvhcyvlp2wzwvd36pox6yz',1798795800000,'62e6e282e5c1657c78c3a967b36711eb3906a7c8603d71d409e7a54d87bdc1f7','nk373vjcdsfeeson5miujcby','r66gyeuy5sokk726cjg53lcz',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('5ey2e33fkaus4p32uahvf3ua',1798795800000,'0442027aaf1fa95b7f86589578df43e413167ae8d9dceb37762833811a71a723','q3uzk5ykxekau3r4womptviz','adlqnm4b7l6pysfnfjspwcbt',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('ailga6gcsgonn2di7xtkgipl',1798795800000,'738626482f61c62379627cc124d446183c6e4d9ea1a5a5ccf72e2140c304bdfc','55m5zejsnfpsw7kgtszcymvm','cl6benfyx5x7pz7qodcg3xao',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('bjuwrls7r7xwq3wtnttf7mmr',1798795800000,'6a21e5e81217568835d497fb212b86b49e656acf0641169a0b59f4e629439f25','jmz7hxzdtyzyexqc4lvozosp','ioasbjxhjjxfxxaopzr7m4gw',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('zkcvrc4t6xtupjfxqqrc66j5',1798795800000,'d9d4654fec8d4819fb40d6bab2c8e0121c441ae614a7b8d92a9219af1ece8754','s5nb3q6xjaapigyflf5xik22','wlmtdhhnlwzestblmswjz5c3',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('gt2zbwte4t7j5fcq4eq5imvx',1798795800000,'5758de781ef34f8ff48dc7198711925aa2e2256f5544f250b916639cbfc9f2a3','qwuw6t7xdbkwgrofts7uyf3k','3p4dfvef7ookmhcfvikoiyya',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('lborgcej7h5gmf7ve3prxk5t',1798795800000,'bc17bbe948a75834c18373f70431728d06501d7a135a54719ef384dd9a6e7785','axpelej24uigxapwvxc2xbnj','orvydnppyd4qxr5mnevjsats',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('jseaiadaurc6fdye6ye7rhd6',1798795800000,'c39faf42028ef10fba4d16cee68320eba68e778c499d7eeaa83c98033caae017','k4hxcu42btru757loxld7btx','rrw4gdaqueo47x6ftxjbcapa','lborgcej7h5gmf7ve3prxk5t',NULL,NULL);
INSERT INTO "game_keys" VALUES('56twh6o5nt5m6gtsizvnuibq',1798795800000,'5758de781ef34f8ff48dc7198711925aa2e2256f5544f250b916639cbfc9f2a3','g6ig5dbwapnp7jnerh3buevc','uswyh6vrdbpblhiemplo5pnz',NULL,'akhpcd52julm5zudedvy454m','{"red":"Adaé","yellow":"Bọ́lá \\N ''B''"}');
INSERT INTO "game_keys" VALUES('qlpwsijwkwqpy4kmyubxpxlg',1798795800000,'ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c881160cabe56b11a0','bsgbl46lfcz22usn4bvpz4cq','6vm54adurwutm6myvaby5ivx',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('nlaoyxlkqy67bluriwiqd3hi',1798795800000,'45e54a009d49a59c7f1e5b7e7af4fbd32a371bde225848556af1703e7a89f3ba','i3axjwinz7aaumalvpmezr57','zzsbd5x3awflhilrron4xrnh',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('cudww5j3jpqkgwijpfx5kwc7',1798795800000,'abababababababababababababababababababababababababababababababab','cldbjx3iwo2ytiknuqwuknjv','v3yckydx3ngzmu2nqffbiryc',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('c4qgovsnxysmu3pkabpjj35x',1798795800000,'ca974053ebea21b4e833d7deccbc1f10ccc5e9304fc1c1ea4f6248912e96c138','gy372f346glvn665q7dzlw46','j5psccohi2gav5xuavc4h4rj',NULL,NULL,NULL);
INSERT INTO "game_keys" VALUES('3i7ifeezoeswab6ilxhmy7hz',1798795861000,'f7ee153d6c05a8cdd2b7b0f733837a247d2b9dcdc163018b4422ae72c3ed5917','plw5f7p4rkg2g2mbialivwqq','4mxmvtvb46wblewewizhh557',NULL,NULL,NULL);
CREATE TABLE games (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	visibility TEXT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	due_at BIGINT, 
	awaited_id TEXT, 
	snapshot TEXT, 
	PRIMARY KEY (game_id)
);
INSERT INTO "games" VALUES('7vbx76bkkjnc662g223zpny7',2,'public',1798795800000,1800005400000,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"public","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"6c74ad1cf921a0cc991a7f3e62e3ecbdbe4c0b31563e77c84c1cd1f6ac77d9fa"},2,"waiting",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["open",null,false,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,null,0,0,1,null,null,null]');
INSERT INTO "games" VALUES('dubvhcyvlp2wzwvd36pox6yz',3,'private',1798795800000,1800005400000,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","green","yellow","blue"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"1b79f356b078dbe2db7024a45f7fd178172953f40fb0eefb7f798cc0e1c9f036"},3,"waiting",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"green":["present","nva2ngbbpbc4zjpbrbrpwkkr",false,null,null,0],"yellow":["open",null,false,null,null,0],"blue":["open",null,false,null,null,0]},{"red":[-1,-1,-1,-1],"green":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1],"blue":[-1,-1,-1,-1]},1798795800000,1798795800000,null,0,0,2,null,null,null]');
INSERT INTO "games" VALUES('5ey2e33fkaus4p32uahvf3ua',14,'private',1798795800000,1798796400000,'nva2ngbbpbc4zjpbrbrpwkkr','[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":600,"grace_turns":0,"practice":false,"imported":false,"dice_commitment":"56061dc290380d0906a9b678052be95b6a77eb8ffc021bf6b2ed82f68030326c"},14,"playing",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["present","nva2ngbbpbc4zjpbrbrpwkkr",false,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,["yellow",[[6,4]],[6,4],[],false,true,1798796400000],5,13,2,null,null,null]');
INSERT INTO "games" VALUES('ailga6gcsgonn2di7xtkgipl',13,'private',1798795800000,1798882200000,'nva2ngbbpbc4zjpbrbrpwkkr','[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"463b137139a3c7cb83e9b4b049d5faa8f4deab7085fe6808006739a873e656a0"},13,"playing",{"red":["away","akhpcd52julm5zudedvy454m",false,null,"bros-emeka",0],"yellow":["present","nva2ngbbpbc4zjpbrbrpwkkr",false,null,null,0]},{"red":[1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,["yellow",[[4,6]],[4,6],[],false,true,1798882200000],3,12,3,null,null,null]');
INSERT INTO "games" VALUES('bjuwrls7r7xwq3wtnttf7mmr',8,'private',1798795800000,1799400600000,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"8a954d26e8c7d16db8d943fa00b101972a92d519e62f1d011f4f8e2ff9516ab2"},8,"playing",{"red":["away","akhpcd52julm5zudedvy454m",false,null,"bros-emeka",0],"yellow":["present","aunty-ngozi",true,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,["red",[[1,6]],[1,6],[],false,true,null],1,5,3,1798795800000,null,null]');
INSERT INTO "games" VALUES('zkcvrc4t6xtupjfxqqrc66j5',3,'private',1798795800000,NULL,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","green","yellow","blue"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"105db456e755fb115e01175f687b4d4b771cc87d4eeeefe07f4d370cd3012714"},3,"cancelled",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"green":["open",null,false,null,null,0],"yellow":["open",null,false,null,null,0],"blue":["open",null,false,null,null,0]},{"red":[-1,-1,-1,-1],"green":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1],"blue":[-1,-1,-1,-1]},1798795800000,1798795800000,null,0,0,1,null,null,"d9d4654fec8d4819fb40d6bab2c8e0121c441ae614a7b8d92a9219af1ece8754"]');
INSERT INTO "games" VALUES('gt2zbwte4t7j5fcq4eq5imvx',12,'private',1798795800000,NULL,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"424481b8583b950a80b157d1353a3f73db8a16eaf604dc734005b84dd04ce8ba"},12,"finished",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["resigned","nva2ngbbpbc4zjpbrbrpwkkr",false,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,null,3,11,2,null,["red","last_standing"],"5758de781ef34f8ff48dc7198711925aa2e2256f5544f250b916639cbfc9f2a3"]');
INSERT INTO "games" VALUES('lborgcej7h5gmf7ve3prxk5t',18,'private',1798795800000,NULL,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"f82793a2d4a09c1bcc8190305dce1eb9533761a62bd58fa369a4ef712cc2e94d"},18,"finished",{"red":["resigned","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["present","lzdcmbfs4bblw756mjcyh7a5",false,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,null,6,17,2,null,["yellow","last_standing"],"bc17bbe948a75834c18373f70431728d06501d7a135a54719ef384dd9a6e7785"]');
INSERT INTO "games" VALUES('jseaiadaurc6fdye6ye7rhd6',2,'private',1798795800000,1800005400000,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"ddd340d3b455fbdf26132fe463cdc3b36f008691460d4065bfc454f654678ea2"},2,"waiting",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["open",null,false,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,null,0,0,1,null,null,null]');
INSERT INTO "games" VALUES('56twh6o5nt5m6gtsizvnuibq',12,'private',1798795800000,NULL,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":null,"visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":false,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":true,"dice_commitment":"424481b8583b950a80b157d1353a3f73db8a16eaf604dc734005b84dd04ce8ba"},12,"finished",{"red":["present",null,false,null,null,0],"yellow":["resigned",null,false,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795800000,null,3,11,2,null,["red","last_standing"],"5758de781ef34f8ff48dc7198711925aa2e2256f5544f250b916639cbfc9f2a3"]');
INSERT INTO "games" VALUES('qlpwsijwkwqpy4kmyubxpxlg',209,'public',1798795800000,NULL,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"public","room":"Lagos lounge","preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"2fc5c07b0bd22b48d43141677caaf199ce362a958823d085571c6a90b1b24c5e"},209,"finished",{"red":["present","akhpcd52julm5zudedvy454m",false,"ada",null,0],"yellow":["present","nva2ngbbpbc4zjpbrbrpwkkr",false,null,null,0]},{"red":[56,50,-1,-1],"yellow":[56,56,56,56]},1798795800000,1798795800000,null,67,208,2,null,["yellow","all_home"],"ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c881160cabe56b11a0"]');
INSERT INTO "games" VALUES('nlaoyxlkqy67bluriwiqd3hi',57,'private',1798795800000,NULL,'akhpcd52julm5zudedvy454m','[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"box","rules":{"dice_count":1,"entry_rolls":[6],"entry":"start_square","blocks":true,"safe_squares":"starts_and_stars","capturer_goes_home":false,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"highest_throw"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":0,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"7bf386364406813e299611f1a2ef6c01fe45352ac00b0ce3f63ac0fff780ca3c"},57,"playing",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["present","aunty-ngozi",true,null,null,0]},{"red":[29,-1,-1,-1],"yellow":[24,14,-1,-1]},1798795800000,1798795800000,["red",[[6]],[6],[],false,true,null],26,56,2,null,null,null]');
INSERT INTO "games" VALUES('cudww5j3jpqkgwijpfx5kwc7',34,'private',1798795800000,1798882200000,'nva2ngbbpbc4zjpbrbrpwkkr','[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"app","rules":{"dice_count":1,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"starts_and_stars","capturer_goes_home":false,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":true,"throw_again_on_capture":true,"throw_again_on_home":true,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":true,"imported":false,"dice_commitment":"9a2db2e23f1504cd056606553ac049c5e718e8f9ce9233876df1a7a1821af885"},34,"playing",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["present","nva2ngbbpbc4zjpbrbrpwkkr",false,null,null,0]},{"red":[9,-1,-1,-1],"yellow":[19,-1,-1,-1]},1798795800000,1798795800000,["yellow",[[6]],[6],[],false,true,1798882200000],15,33,2,null,null,null]');
INSERT INTO "games" VALUES('c4qgovsnxysmu3pkabpjj35x',64,'private',1798795861000,1798795921000,'nva2ngbbpbc4zjpbrbrpwkkr','[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"masters","rules":{"dice_count":1,"entry_rolls":[6],"entry":"count_from_start","blocks":true,"safe_squares":"none","capturer_goes_home":false,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"highest_throw"},"colors":["red","green","yellow"],"auto_play":true,"turn_seconds":60,"grace_turns":1,"practice":false,"imported":false,"dice_commitment":"e1ed3f37c457dda987870a856c07ca74133b3560595d897f109528d2aea0ddec"},64,"playing",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"green":["away","nva2ngbbpbc4zjpbrbrpwkkr",false,null,"bros-emeka",1],"yellow":["resigned","lzdcmbfs4bblw756mjcyh7a5",false,null,null,0]},{"red":[23,-1,-1,-1],"green":[30,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795800000,1798795861000,["green",[[6]],[6],[],false,true,1798795921000],28,63,4,null,null,null]');
INSERT INTO "games" VALUES('3i7ifeezoeswab6ilxhmy7hz',15,'private',1798795861000,NULL,NULL,'[1,{"seq":1,"type":"game_created","at":null,"host_id":"akhpcd52julm5zudedvy454m","visibility":"private","room":null,"preset":"naija","rules":{"dice_count":2,"entry_rolls":[6],"entry":"start_square","blocks":false,"safe_squares":"none","capturer_goes_home":true,"stack_capture":"all","must_use_both_dice":false,"third_six_forfeits":false,"throw_again_on_capture":false,"throw_again_on_home":false,"first_player":"lots"},"colors":["red","yellow"],"auto_play":true,"turn_seconds":86400,"grace_turns":2,"practice":false,"imported":false,"dice_commitment":"03e8b3132271cd028269e170701f610f28e43ac4b798a1f101dec0498b5a50f8"},15,"finished",{"red":["present","akhpcd52julm5zudedvy454m",false,null,null,0],"yellow":["resigned","kk2lehkmvumlhe4hnn7wwmln",false,null,null,0]},{"red":[-1,-1,-1,-1],"yellow":[-1,-1,-1,-1]},1798795861000,1798795861000,null,4,14,2,null,["red","last_standing"],"f7ee153d6c05a8cdd2b7b0f733837a247d2b9dcdc163018b4422ae72c3ed5917"]');
CREATE TABLE invitations (
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	invited_by TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	lapsed_at BIGINT, 
	PRIMARY KEY (game_id, player_id)
);
INSERT INTO "invitations" VALUES('dubvhcyvlp2wzwvd36pox6yz','lzdcmbfs4bblw756mjcyh7a5','akhpcd52julm5zudedvy454m',1798795800000,NULL);
INSERT INTO "invitations" VALUES('jseaiadaurc6fdye6ye7rhd6','lzdcmbfs4bblw756mjcyh7a5','akhpcd52julm5zudedvy454m',1798795800000,NULL);
CREATE TABLE listings (
	game_id TEXT NOT NULL, 
	listed_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	preset TEXT NOT NULL, 
	room TEXT, 
	PRIMARY KEY (game_id)
);
INSERT INTO "listings" VALUES('7vbx76bkkjnc662g223zpny7',1798795800000,'waiting','naija',NULL);
INSERT INTO "listings" VALUES('qlpwsijwkwqpy4kmyubxpxlg',1798795800000,'finished','naija','Lagos lounge');
CREATE TABLE participants (
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seat_status TEXT, 
	game_status TEXT NOT NULL, 
	listed_at BIGINT, 
	ended_at BIGINT, 
	played INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	PRIMARY KEY (game_id, player_id)
);
INSERT INTO "participants" VALUES('7vbx76bkkjnc662g223zpny7','akhpcd52julm5zudedvy454m','present','waiting',1798795800000,NULL,0,0);
INSERT INTO "participants" VALUES('dubvhcyvlp2wzwvd36pox6yz','akhpcd52julm5zudedvy454m','present','waiting',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('dubvhcyvlp2wzwvd36pox6yz','nva2ngbbpbc4zjpbrbrpwkkr','present','waiting',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('5ey2e33fkaus4p32uahvf3ua','akhpcd52julm5zudedvy454m','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('5ey2e33fkaus4p32uahvf3ua','nva2ngbbpbc4zjpbrbrpwkkr','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('ailga6gcsgonn2di7xtkgipl','akhpcd52julm5zudedvy454m','away','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('ailga6gcsgonn2di7xtkgipl','nva2ngbbpbc4zjpbrbrpwkkr','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('bjuwrls7r7xwq3wtnttf7mmr','akhpcd52julm5zudedvy454m','away','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('bjuwrls7r7xwq3wtnttf7mmr','aunty-ngozi','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('zkcvrc4t6xtupjfxqqrc66j5','akhpcd52julm5zudedvy454m','present','cancelled',NULL,1798795800000,0,0);
INSERT INTO "participants" VALUES('gt2zbwte4t7j5fcq4eq5imvx','akhpcd52julm5zudedvy454m','present','finished',NULL,1798795800000,1,1);
INSERT INTO "participants" VALUES('gt2zbwte4t7j5fcq4eq5imvx','nva2ngbbpbc4zjpbrbrpwkkr','resigned','finished',NULL,1798795800000,1,0);
INSERT INTO "participants" VALUES('lborgcej7h5gmf7ve3prxk5t','akhpcd52julm5zudedvy454m','resigned','finished',NULL,1798795800000,1,0);
INSERT INTO "participants" VALUES('lborgcej7h5gmf7ve3prxk5t','lzdcmbfs4bblw756mjcyh7a5','present','finished',NULL,1798795800000,1,1);
INSERT INTO "participants" VALUES('jseaiadaurc6fdye6ye7rhd6','akhpcd52julm5zudedvy454m','present','waiting',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('56twh6o5nt5m6gtsizvnuibq','akhpcd52julm5zudedvy454m',NULL,'finished',NULL,1798795800000,0,0);
INSERT INTO "participants" VALUES('qlpwsijwkwqpy4kmyubxpxlg','akhpcd52julm5zudedvy454m','present','finished',1798795800000,1798795800000,1,0);
INSERT INTO "participants" VALUES('qlpwsijwkwqpy4kmyubxpxlg','nva2ngbbpbc4zjpbrbrpwkkr','present','finished',1798795800000,1798795800000,1,1);
INSERT INTO "participants" VALUES('nlaoyxlkqy67bluriwiqd3hi','akhpcd52julm5zudedvy454m','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('nlaoyxlkqy67bluriwiqd3hi','aunty-ngozi','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('cudww5j3jpqkgwijpfx5kwc7','akhpcd52julm5zudedvy454m','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('cudww5j3jpqkgwijpfx5kwc7','nva2ngbbpbc4zjpbrbrpwkkr','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('c4qgovsnxysmu3pkabpjj35x','akhpcd52julm5zudedvy454m','present','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('c4qgovsnxysmu3pkabpjj35x','nva2ngbbpbc4zjpbrbrpwkkr','away','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('c4qgovsnxysmu3pkabpjj35x','lzdcmbfs4bblw756mjcyh7a5','resigned','playing',NULL,NULL,0,0);
INSERT INTO "participants" VALUES('3i7ifeezoeswab6ilxhmy7hz','akhpcd52julm5zudedvy454m','present','finished',NULL,1798795861000,1,1);
INSERT INTO "participants" VALUES('3i7ifeezoeswab6ilxhmy7hz','kk2lehkmvumlhe4hnn7wwmln','resigned','finished',NULL,1798795861000,1,0);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	application_id TEXT, 
	external_id TEXT, 
	recovery_hash TEXT, 
	created_at BIGINT NOT NULL, 
	deleted_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('akhpcd52julm5zudedvy454m','Adaé',0,NULL,NULL,'1371d2a49ce84c8980604e37731e1e1f6174dabf3820e5f9a6568b85ce7d10bb',1798795800000,NULL);
INSERT INTO "players" VALUES('nva2ngbbpbc4zjpbrbrpwkkr','Bọ́lá \N ''B''',0,NULL,NULL,'bd8e403732d8cac3e9dbf366fc4f57f26f0728c6b48c3fc166f81d56f0fccc1a',1798795800000,NULL);
INSERT INTO "players" VALUES('lzdcmbfs4bblw756mjcyh7a5','Chidi 🎲',0,'hjpeqqx2wqupoyxg4kbmczl4','chat:7','cc758e6d5ee6d9ff8dd6bc7abf9ce0950ed7d15ff4138d7987d84a03d0dc1289',1798795800000,NULL);
INSERT INTO "players" VALUES('kk2lehkmvumlhe4hnn7wwmln','Deleted player',1,NULL,NULL,NULL,1798795861000,1798795861000);
CREATE TABLE receipts (
	caller_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (caller_id, "key")
)
 WITHOUT ROWID

;
INSERT INTO "receipts" VALUES('akhpcd52julm5zudedvy454m','k','1436e735f7c56c8b445fb839','["nlaoyxlkqy67bluriwiqd3hi",50,57]',1798795800000);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
INSERT INTO "reviews" VALUES('gt2zbwte4t7j5fcq4eq5imvx','1.ed67e33933d4','{"edition":"1.ed67e33933d4","approximate":false,"complete":true,"players":[{"color":"red","throws":2,"luck":0.0436,"choices":0,"mistakes":0,"cost":0.0},{"color":"yellow","throws":1,"luck":-0.0385,"choices":0,"mistakes":0,"cost":0.0}],"timeline":[{"kind":"start","seq":4,"end_seq":4,"throw":null,"color":null,"faces":[],"chances":{"red":0.5193,"yellow":0.4807},"luck":0.0,"cost":0.0},{"kind":"throw","seq":5,"end_seq":6,"throw":1,"color":"red","faces":[5,4],"chances":{"red":0.4807,"yellow":0.5193},"luck":-0.0385,"cost":0.0},{"kind":"throw","seq":7,"end_seq":8,"throw":2,"color":"yellow","faces":[1,2],"chances":{"red":0.5193,"yellow":0.4807},"luck":-0.0385,"cost":0.0},{"kind":"throw","seq":9,"end_seq":9,"throw":3,"color":"red","faces":[4,6],"chances":{"red":0.6014,"yellow":0.3986},"luck":0.0821,"cost":0.0},{"kind":"resignation","seq":11,"end_seq":11,"throw":null,"color":"yellow","faces":[],"chances":{"red":1.0,"yellow":0.0},"luck":0.0,"cost":0.0}],"turning_points":[{"kind":"luck","throw":3,"seq":9,"end_seq":9,"color":"red","faces":[4,6],"swing":0.0821,"played":[],"better":null}]}');
CREATE TABLE signals (
	id INTEGER NOT NULL, 
	message TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tokens (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	label TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tokens" VALUES('cyv5hnkmbiu5huhd7debmdfl','akhpcd52julm5zudedvy454m','c4c44a4b98a15e94abe6885f1df2030d2670da9f81f44e6f195fe797724b17b3',NULL,1798795800000);
INSERT INTO "tokens" VALUES('wwa42l244fyarzvt32ohknx3','nva2ngbbpbc4zjpbrbrpwkkr','51a71f70255440b25f21fd9970b60e79faabe7577677affecb7f34f69e578b84',NULL,1798795800000);
INSERT INTO "tokens" VALUES('ddxbm3kdv3p5aroy5mhwvqiz','lzdcmbfs4bblw756mjcyh7a5','13b591876817ef27f95ca9a364af2c9d301fcacd3ffeea96d6e1f6b829b8b180',NULL,1798795800000);
INSERT INTO "tokens" VALUES('ytfs5ulj4lujf7kzlorm75xi','akhpcd52julm5zudedvy454m','fc69c640acfeeb717dbd73a623a088b1820af49ef4f18895d84f702fe6994dc2','Tablet',1798795800000);
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	owner_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	types TEXT, 
	secret TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	disabled_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "webhooks" VALUES('t3a3735nglayqwgye6nbmo5o','akhpcd52julm5zudedvy454m','http://127.0.0.1/never-called',NULL,'whsec_/3XxEuiZ1QYyi9sfsFqPoiXjQjCA/jibX4aA1B+ncZM=',1798795800000,NULL);
INSERT INTO "webhooks" VALUES('2zokihwvjqtgjmnbnylx3qk6','hjpeqqx2wqupoyxg4kbmczl4','http://127.0.0.1/never-called','game.finished','whsec_FdR21aEjA/s0M7UdE/1QCURSApt3+IkFZLbQMUElBvY=',1798795800000,NULL);
CREATE TABLE wins (
	game_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	room TEXT, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (game_id)
);
INSERT INTO "wins" VALUES('qlpwsijwkwqpy4kmyubxpxlg','nva2ngbbpbc4zjpbrbrpwkkr','Lagos lounge',1798795800000);
CREATE UNIQUE INDEX applications_key ON applications (key_hash);
CREATE INDEX deliveries_age ON deliveries (created_at);
CREATE INDEX deliveries_due ON deliveries (next_attempt_at) WHERE next_attempt_at IS NOT NULL;
CREATE INDEX deliveries_player ON deliveries (player_id);
CREATE INDEX deliveries_queue ON deliveries (webhook_id, next_attempt_at) WHERE next_attempt_at IS NOT NULL;
CREATE INDEX deliveries_warnings ON deliveries (game_id) WHERE type = 'turn.expiring';
CREATE INDEX deliveries_webhook ON deliveries (webhook_id, created_at, id);
CREATE INDEX game_keys_importer ON game_keys (importer_id) WHERE importer_id IS NOT NULL;
CREATE UNIQUE INDEX game_keys_rematch ON game_keys (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_awaited ON games (awaited_id) WHERE awaited_id IS NOT NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX invitations_player ON invitations (player_id, lapsed_at);
CREATE INDEX listings_newest ON listings (listed_at, game_id);
CREATE INDEX listings_preset ON listings (preset, listed_at, game_id);
CREATE INDEX listings_room ON listings (room, listed_at, game_id) WHERE room IS NOT NULL;
CREATE INDEX listings_status ON listings (status, listed_at, game_id);
CREATE INDEX participants_away ON participants (player_id) WHERE seat_status = 'away' AND ended_at IS NULL;
CREATE INDEX participants_listed ON participants (player_id, listed_at, game_id) WHERE listed_at IS NOT NULL;
CREATE INDEX participants_player ON participants (player_id, ended_at, game_id);
CREATE UNIQUE INDEX players_external ON players (application_id, external_id);
CREATE UNIQUE INDEX players_recovery ON players (recovery_hash);
CREATE INDEX receipts_age ON receipts (created_at);
CREATE UNIQUE INDEX tokens_hash ON tokens (hash);
CREATE INDEX tokens_player ON tokens (player_id);
CREATE INDEX webhooks_owner ON webhooks (owner_id);
CREATE INDEX wins_day ON wins (ended_at);
COMMIT;

from tests.live import PASSWORD, Server

NEW = "a wholly new one"


def test_a_password_is_changed_and_an_account_deleted_on_a_real_server(tmp_path):
    with Server(tmp_path) as server:
        ada = server.create("Ada")
        ada.type("password", until="Old Password")
        ada.type(PASSWORD, until="New Password")
        ada.type(NEW, until="again")
        ada.type(NEW, until="Your password is changed.")
        server.kill()
        server.start()
        ada = server.login("Ada", NEW)
        ada.type("delete account", until="Password")
        ada.type(NEW, until="type the name")
        ada.send("ada")
        assert "the name is free" in ada.read_to_end()
        assert "Welcome, Ada" in server.create("Ada").screen
        assert "Traceback" not in server.errors
    for file in tmp_path.rglob("*"):
        assert not file.is_file() or NEW.encode() not in file.read_bytes()

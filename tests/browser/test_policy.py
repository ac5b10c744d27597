"""Every browser test runs under the real policy and fails on a breach. This shows that one would be seen."""

from tests.browser.conftest import BREACH
from tests.web.playing import start

INLINE_SCRIPT = """() => {
  document.head.append(Object.assign(document.createElement("script"), {text: "window.ran = true"}));
  return window.ran;
}"""


def test_the_policy_shows_the_qr_code_but_stops_an_inline_script(browser, live_server, client, on_a_network):
    table = start(client, mode="friends")["id"]
    with browser.new_context(service_workers="block") as context:
        context.add_cookies(
            [{"name": name, "value": value, "url": live_server} for name, value in client.cookies.items()]
        )
        page = context.new_page()
        page.goto(f"{live_server}/join/{table}")
        page.get_by_alt_text("QR code").evaluate(
            "image => { image.loading = 'eager'; return image.decode(); }"
        )
        with page.expect_console_message(lambda message: BREACH in message.text):
            assert page.evaluate(INLINE_SCRIPT) is None

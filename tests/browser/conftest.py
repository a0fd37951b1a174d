import pytest

from phone import Host, Phone, chromium, new_context


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "host")
    yield host
    host.close()


@pytest.fixture
def new_phone(browser, host):
    """Makes a phone, or with `beside` one more tab on it. No test may leave an error in a
    console, or ask for anything outside the site's folder."""
    phones, asked = [], []

    def new_phone(*size, beside=None, look="gadget", **options):
        context = beside.context if beside else new_context(browser, *size, **options)
        context.on("request", lambda request: asked.append(request.url))
        phones.append(Phone(context, host.url, look))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []
    allowed = (host.url, phones[0].blank_url, "blob:")
    assert [url for url in asked if not url.startswith(allowed)] == []


@pytest.fixture
def phone(new_phone):
    return new_phone().open()

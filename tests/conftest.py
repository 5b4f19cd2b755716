def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=400, metavar="N", help="events that the monkey sends to each screen")

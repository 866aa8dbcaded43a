from evenhand.cli._main import main

main()

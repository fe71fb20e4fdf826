from krypto.cli import main

main()

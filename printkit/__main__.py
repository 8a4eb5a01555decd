from printkit.cli import command

command()

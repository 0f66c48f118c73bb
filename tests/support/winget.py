"""A stand-in for winget. It puts a Python where the real installer does, and leaves the window's PATH as it is."""

SCRIPT = r"""@echo off
if "%1"=="--version" exit /b 0
echo winget %*
if not defined OFFERED exit /b -1978335224
set "TARGET=%LOCALAPPDATA%\Programs\Python\Python313"
"%OFFERED%\python.exe" -c "import shutil, sys; shutil.copytree(*sys.argv[1:])" "%OFFERED%" "%TARGET%"
"""


def write_winget(folder):
    """It copies the folder that ``OFFERED`` names. Without that, it fails as a download does."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "winget.bat").write_text(SCRIPT, encoding="ascii", newline="\r\n")

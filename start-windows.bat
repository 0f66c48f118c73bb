@echo off
rem Double-click to start Companion on Windows.
setlocal
title Companion
echo Starting Companion...
pushd "%~dp0"

if not exist scripts\launch.py (
  echo Unpack the ZIP first: right-click it, choose Extract All, and start this file from the new folder.
  goto failed
)

call :find_python
if not defined PYTHON call :offer_python
if not defined PYTHON (
  echo.
  echo Companion needs Python 3.11 or newer. Get it from https://www.python.org/downloads/ and start again.
  goto failed
)

call %PYTHON% scripts\launch.py run serve --open && exit /b 0

:failed
echo.
pause
exit /b 1

:find_python
rem Without Python, Windows still has a python.exe that only points to its Store, so each one is tried.
set "PYTHON="
call :try py -3
call :try python
rem A Python that was just installed is not on this window's PATH, so it is looked for where the installer puts it.
for %%G in (Python313 Python313-arm64 Python313-32) do call :try "%LOCALAPPDATA%\Programs\Python\%%G\python.exe"
exit /b

:try
if defined PYTHON exit /b
call %* -c "import sys; assert sys.version_info >= (3, 11)" <nul >nul 2>&1 && set PYTHON=%*
exit /b

:offer_python
call winget --version >nul 2>&1 || exit /b
echo.
echo Companion runs on Python, a free program that this computer lacks, or has in too old a version.
echo Windows can install Python 3.13 for you alone. Yes also accepts the terms of Python and of Windows' installer, winget.
choice /c YN /n /m "Install it now? Press Y for yes, or N for no:"
if not "%errorlevel%"=="1" exit /b
echo.
echo Installing Python. This takes a few minutes...
call winget install --id Python.Python.3.13 --exact --source winget --scope user --silent --accept-package-agreements --accept-source-agreements
call :find_python
if not defined PYTHON echo Python could not be installed.
exit /b

"""A Debian 13 folder, for programs that are too old in Debian 12. It is made once, in the user's cache folder."""

import os
import platform
import shutil
import subprocess
import sys

from platformdirs import user_cache_path

from scripts.launch import install_system_packages, output_of, say

SUITE = "trixie"
CACHE = user_cache_path("companion-platforms")
FOLDER = CACHE / SUITE
# The folder reaches the network as the machine does.
BORROWED = ("/etc/hosts", "/etc/resolv.conf")
PROXIES = ("http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")
# The shell stays as the first process, which reaps the orphans.
ENTER = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && chroot "$0" "$@"; exit'


def inside(*command, **settings):
    """The words that run a command in the folder, with ``settings`` as its environment.

    Its mounts and processes are in namespaces of their own, so none outlasts it. Stop it with ``kill``:
    it ignores ``terminate``.
    """
    environment = {"PATH": "/usr/sbin:/usr/bin", "HOME": "/root", "LANG": "C.UTF-8"}
    environment |= {name: os.environ[name] for name in PROXIES if name in os.environ} | settings
    apart = ["unshare", "--mount", "--pid", "--kill-child", "sh", "-c", ENTER, FOLDER]
    return [str(word) for word in (*apart, "env", "-i", *(f"{k}={v}" for k, v in environment.items()), *command)]


def step(doing, command):
    """Runs a step of the set-up. What it prints is kept in a file."""
    say(f"{doing}...")
    log = CACHE / "set-up.log"
    with log.open("wb") as kept:
        if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=kept, stderr=kept):
            sys.exit(f"{doing} failed. The reason is in {log}")


def mirror():
    """The one that this machine takes Debian from, if apt knows of one."""
    return output_of("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[:1]


def create():
    if not shutil.which("debootstrap") and (advice := install_system_packages(["debootstrap"])):
        sys.exit(advice)
    unfinished = FOLDER.with_suffix(".partial")
    shutil.rmtree(unfinished, ignore_errors=True)
    debootstrap = ["debootstrap", "--variant=minbase", SUITE, unfinished, *mirror()]
    step("Making a Debian 13 folder", ["unshare", "--mount", *debootstrap])
    unfinished.rename(FOLDER)


def require_root():
    if sys.platform != "linux" or platform.machine() != "x86_64" or os.geteuid() != 0:
        sys.exit("This needs root on Debian for x86-64, as it runs programs in a Debian 13 folder.")
    if not output_of("unshare", "--mount", "--pid", "--fork", "echo", "allowed"):
        sys.exit("This needs `unshare --mount --pid`, which is missing or refused here, as in most containers.")


def install(*packages):
    """Makes the folder if there is none, and installs in it those that it lacks."""
    require_root()
    CACHE.mkdir(parents=True, exist_ok=True)
    if not FOLDER.is_dir():
        create()
    for name in BORROWED:
        shutil.copyfile(name, FOLDER / name.lstrip("/"))
    states = output_of(*inside("dpkg-query", "--show", "--showformat=${db:Status-Status} ", *packages)).split()
    if states != ["installed"] * len(packages):
        apt = 'dpkg --configure -a; apt-get update && apt-get install -y --no-install-recommends "$@" && apt-get clean'
        command = inside("sh", "-c", apt, "sh", *packages, DEBIAN_FRONTEND="noninteractive")
        step(f"Installing {', '.join(packages)} in it", command)

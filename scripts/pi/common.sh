# shellcheck shell=sh disable=SC2034
# What install and uninstall share.

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 2
}

# Sets the paths. With a folder, they all lie inside it and the running system is left alone.
locate() {
    root=
    if [ -n "$1" ]; then
        [ -d "$1" ] || fail "$1 is not a folder."
        root=$(realpath "$1")
        root=${root%/}
    fi
    [ -n "$root" ] || [ "$(id -u)" = 0 ] || fail "Run this with sudo."
    command -v systemctl >/dev/null || fail "This needs systemd, as Raspberry Pi OS and Debian have."
    program=$root/opt/facilitator
    saves=$root/var/lib/facilitator
    options=$root/etc/default/facilitator
    unit=$root/etc/systemd/system/facilitator.service
    rules=$root/etc/udev/rules.d/90-facilitator.rules
    user=$root/etc/sysusers.d/facilitator.conf
    wrapper=$root/usr/local/bin/facilitator-box
}

running_system() {
    [ -z "$root" ] && [ -d /run/systemd/system ]
}

reload() {
    if running_system; then
        systemctl daemon-reload
        udevadm control --reload
    fi
}

# shellcheck shell=bash
# Background jobs ignore Ctrl-C, so `trap stop_jobs EXIT` stops them by hand, with the compilers under them.

stop_tree() {
    local child
    kill -STOP "$1" 2>/dev/null || return 0
    for child in $(pgrep -P "$1"); do stop_tree "$child"; done
    kill -KILL "$1"
}

stop_jobs() {
    local job
    for job in $(jobs -p); do
        disown "$job"
        stop_tree "$job"
    done
}

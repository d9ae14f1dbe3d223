#!/bin/sh
# Improves the shipped network in generations: self-play, training, and a match that the new network must win.
# Build the project first. After a break, run it again: it goes on where it stopped.
#
# Usage: train.sh [FOLDER]    The folder holds the games and the results. See docs/developers/engine.md.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
folder=${1:-$here/training}
network=${NETWORK:-$here/../../plugins/janggi-computer/src/main/resources/org/janggi/computer/eval/janggi.net}
# Each generation is POSITIONS:UNITS, and is trained on all games so far.
generations=${GENERATIONS:-30000000:192 30000000:192}
rules=${RULES:-tournament,points,tournament,points,capture,tournament,points,tournament,points,checkmate}
cores=${CORES:-2}

if [ ! -f "$network" ]; then
    echo "There is no network $network" >&2
    exit 1
fi
network=$(cd "$(dirname "$network")" && pwd)/$(basename "$network")
mkdir -p "$folder"
cd "$folder"

# A build must not change the jars under a run. Delete this copy to take up a newer engine.
if [ ! -d lab ]; then
    rm -rf lab.part
    mkdir lab.part
    cp -R "$here/target/lab.jar" "$here/target/lib" lab.part
    mv lab.part lab
fi
lab="java -XX:+UseSerialGC -Xmx2g -jar lab/lab.jar"

# replace FROM TO, so that a break leaves no half of a file
replace() {
    cp "$1" "$2.part"
    mv "$2.part" "$2"
}

number=0
for generation in $generations; do
    number=$((number + 1))
    [ ! -f "$number.result" ] || continue
    [ -f "$number.parent" ] || replace "$network" "$number.parent"

    # shellcheck disable=SC2086
    seq "$cores" | xargs -P "$cores" -I CORE $lab selfplay --network "$number.parent" --output "$number-CORE.games" \
        --seed "${number}0CORE" --rules "$rules" --nodes "${NODES:-700}" --positions "$((${generation%:*} / cores))"
    # shellcheck disable=SC2086
    [ -f "$number.net" ] || $lab train ./*.games --network "$number.parent" --output "$number.net" \
        --hidden "${generation#*:}" --epochs "${EPOCHS:-2}" --rate "${RATE:-0.0008}" \
        --result-weight "${RESULT_WEIGHT:-0}" ${MIRROR:+--mirror}

    # By time, so that a wider network pays for being slower.
    status=0
    $lab match --first "$lab uci --network $number.net" --second "$lab uci --network $number.parent" \
        --go "movetime 20" --resign 1000 --sequential 20 --pairs "${PAIRS:-1000}" --boards "$cores" \
        --seed "$((1000 + number))" >"$number.match" 2>"$number.progress" || status=$?
    case $status in
        0) replace "$number.net" "$network" ;;
        3) ;;
        *) tail "$number.progress" >&2 && exit "$status" ;;
    esac
    mv "$number.match" "$number.result"
    echo "Generation $number: $(tail -n 1 "$number.result")"
done

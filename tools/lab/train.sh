#!/bin/sh
# Trains the computer's weights from nothing, on two cores, and puts them into the plugin. Build the project first.
set -eu
cd "$(dirname "$0")"
mkdir -p target/training
cd target/training

lab() {
    java -XX:+UseSerialGC -Xmx4g -jar ../lab.jar "$@"
}

# play GENERATION POSITIONS NODES, with the weights of the generation before
play() {
    lab selfplay --network "$(($1 - 1)).net" --output "$1a.games" --seed "${1}1" --positions $(($2 / 2)) --nodes "$3" &
    lab selfplay --network "$(($1 - 1)).net" --output "$1b.games" --seed "${1}2" --positions $(($2 / 2)) --nodes "$3"
    wait $!
}

lab selfplay --output start --positions 120000 --nodes 1500
lab train start --output 0.net --hidden 8 --epochs 5 --decay 1
play 1 600000 2000
lab train ./*.games --output 1.net --hidden 16 --epochs 5 --hindsight 0.88 --decay 1
play 2 850000 2500
lab train ./*.games --output 2.net --hidden 32 --epochs 5 --decay 0.6
play 3 600000 2500
lab train ./*.games --output 3.net --hidden 32 --epochs 8 --decay 0.4

cp 3.net ../../../../plugins/janggi-computer/src/main/resources/org/janggi/computer/eval/janggi.net

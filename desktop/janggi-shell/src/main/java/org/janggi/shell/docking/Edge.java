package org.janggi.shell.docking;

/** The sides of the board on which windows dock. */
enum Edge {
    LEFT,
    RIGHT
}

package org.janggi.lab;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A game of self-play, as it is stored.
 *
 * @param start the FEN after the opening
 */
record PlayedGame(String start, boolean choWon, List<Ply> plies) {
    /** @param score what the search thought before the move, for the side that made it */
    record Ply(int move, int score) {}

    static PlayedGame read(DataInput in) throws IOException {
        String start = in.readUTF();
        boolean choWon = in.readBoolean();
        List<Ply> plies = new ArrayList<>();
        for (int left = in.readShort(); left > 0; left--) {
            plies.add(new Ply(in.readShort(), in.readShort()));
        }
        return new PlayedGame(start, choWon, plies);
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(start);
        out.writeBoolean(choWon);
        out.writeShort(plies.size());
        for (Ply ply : plies) {
            out.writeShort(ply.move());
            out.writeShort(ply.score());
        }
    }
}

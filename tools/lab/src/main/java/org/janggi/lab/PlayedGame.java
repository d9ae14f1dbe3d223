package org.janggi.lab;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.janggi.engine.rules.RuleSet;

/** A game of self-play. It takes four bytes a move, in memory as on disk, so that a trainer can hold millions. */
final class PlayedGame {
    final RuleSet rules;
    /** The FEN after the opening. */
    final String start;
    /** 1, 0.5 or 0. */
    final double chosResult;

    private final int[] plies;

    /** @param plies each made by {@link #ply} */
    PlayedGame(RuleSet rules, String start, double chosResult, int[] plies) {
        this.rules = rules;
        this.start = start;
        this.chosResult = chosResult;
        this.plies = plies;
    }

    /** @param score what the search thought before the move, for the side that made it */
    static int ply(int move, int score) {
        return score << Short.SIZE | move;
    }

    int length() {
        return plies.length;
    }

    int move(int ply) {
        return plies[ply] & 0xFFFF;
    }

    int score(int ply) {
        return plies[ply] >> Short.SIZE;
    }

    static PlayedGame read(DataInput in) throws IOException {
        RuleSet rules = RuleSet.ofId(in.readUTF()).orElseThrow(() -> new IOException("its rule set is unknown"));
        String start = in.readUTF();
        double chosResult = in.readByte() / 2.0;
        int[] plies = new int[in.readUnsignedShort()];
        for (int i = 0; i < plies.length; i++) {
            plies[i] = in.readInt();
        }
        return new PlayedGame(rules, start, chosResult, plies);
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(rules.id());
        out.writeUTF(start);
        out.writeByte((int) (2 * chosResult));
        out.writeShort(plies.length);
        for (int ply : plies) {
            out.writeInt(ply);
        }
    }
}

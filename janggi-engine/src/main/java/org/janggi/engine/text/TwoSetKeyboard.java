package org.janggi.engine.text;

import java.text.Normalizer;
import java.util.List;
import java.util.stream.Collectors;

/** The standard Korean keyboard (두벌식), on which a4a5 comes out as ㅁ4ㅁ5 while the input method is on. */
final class TwoSetKeyboard {
    // The keys of the jamo, in Unicode's order.
    private static final List<String> INITIALS = keys("r R s e E f a q Q t T d w W c z x v g");
    private static final List<String> VOWELS = keys("k o i O j p u P h hk ho hl y n nj np nl b m ml l");
    private static final List<String> FINALS = keys("r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g");

    private static final int FIRST_INITIAL = 0x1100;
    private static final int FIRST_VOWEL = 0x1161;
    private static final int FIRST_FINAL = 0x11A8;

    // Standing alone, ㅀ and ㅄ decompose to these, and not to their finals.
    private static final int LONE_RIEUL_HIEUH = 0x111A;
    private static final int LONE_PIEUP_SIOS = 0x1121;

    private TwoSetKeyboard() {}

    /** The keys that were pressed for a text. Full-width letters and digits become plain ones too. */
    static String keysOf(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .codePoints()
                .mapToObj(TwoSetKeyboard::keysOf)
                .collect(Collectors.joining());
    }

    private static String keysOf(int letter) {
        if (letter >= FIRST_INITIAL && letter < FIRST_INITIAL + INITIALS.size()) {
            return INITIALS.get(letter - FIRST_INITIAL);
        }
        if (letter >= FIRST_VOWEL && letter < FIRST_VOWEL + VOWELS.size()) {
            return VOWELS.get(letter - FIRST_VOWEL);
        }
        if (letter >= FIRST_FINAL && letter < FIRST_FINAL + FINALS.size()) {
            return FINALS.get(letter - FIRST_FINAL);
        }
        return switch (letter) {
            case LONE_RIEUL_HIEUH -> "fg";
            case LONE_PIEUP_SIOS -> "qt";
            default -> Character.toString(letter);
        };
    }

    private static List<String> keys(String spaced) {
        return List.of(spaced.split(" "));
    }
}

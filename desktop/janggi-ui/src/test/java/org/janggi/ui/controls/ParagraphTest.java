package org.janggi.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;

class ParagraphTest {
    private static List<String> wrap(String text, int letters) {
        return Paragraph.wrap(text, line -> line.codePointCount(0, line.length()), letters);
    }

    @Test
    void breaksBetweenKoreanWordsAndKeepsLineBreaks() {
        assertThat(wrap("포는 다리를 넘어야 합니다\n\n장군", 7)).containsExactly("포는 다리를", "넘어야 합니다", "", "장군");
    }

    @Test
    void breaksInsideAWordOnlyIfItIsWiderThanALineAndNeverInsideACharacter() {
        assertThat(wrap("a 𠀀𠀀𠀀", 2)).containsExactly("a", "𠀀𠀀", "𠀀");
        assertThat(wrap("ab", 0)).containsExactly("a", "b");
    }

    @Test
    void aPlayersWordsNeverBecomeHtml() {
        assertThat(new Paragraph("<html><b>name", "").getClientProperty(BasicHTML.propertyKey))
                .isNull();
    }

    @Test
    void asksForMoreHeightWhenItIsNarrower() {
        Paragraph words = new Paragraph("A cannon needs a screen", "");
        words.setSize(1000, 0);
        int oneLine = words.getPreferredSize().height;
        words.setSize(words.getFontMetrics(words.getFont()).stringWidth("A cannon needs"), 0);

        assertThat(words.getPreferredSize().height).isEqualTo(2 * oneLine);
    }
}

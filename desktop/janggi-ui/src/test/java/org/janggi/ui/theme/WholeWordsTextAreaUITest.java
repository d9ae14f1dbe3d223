package org.janggi.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.JTextArea;
import javax.swing.text.BadLocationException;
import org.junit.jupiter.api.Test;

class WholeWordsTextAreaUITest {
    @Test
    void atAnyWidthEachRowOfKoreanBeginsWithAWord() throws BadLocationException {
        String text = "초대장이 있으면 대국이나 관전을 할 수 있습니다. 다른 네트워크의 친구와 두려면 서버가 필요합니다.";
        JTextArea area = new JTextArea(text);
        area.setUI(new WholeWordsTextAreaUI());
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        int breaks = 0;
        for (int width = 120; width < 300; width += 7) {
            area.setSize(width, 1000);
            area.getPreferredSize();
            for (int at = 1; at < text.length(); at++) {
                if (area.modelToView2D(at).getY() > area.modelToView2D(at - 1).getY()) {
                    assertThat(text.substring(0, at + 1)).matches(".* .?");
                    breaks++;
                }
            }
        }
        assertThat(breaks).isPositive();
    }
}

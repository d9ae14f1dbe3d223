package org.janggi.ui.theme;

import com.formdev.flatlaf.ui.FlatTextAreaUI;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.plaf.ComponentUI;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.View;
import javax.swing.text.WrappedPlainView;

/** Wraps Korean between words. Swing's own wrapping cuts a word after any syllable. */
public final class WholeWordsTextAreaUI extends FlatTextAreaUI {
    /** Swing calls this by reflection. */
    public static ComponentUI createUI(JComponent area) {
        return new WholeWordsTextAreaUI();
    }

    @Override
    public View create(Element element) {
        View usual = super.create(element);
        return usual instanceof WrappedPlainView && ((JTextArea) getComponent()).getWrapStyleWord()
                ? new WholeWords(element)
                : usual;
    }

    private static final class WholeWords extends WrappedPlainView {
        WholeWords(Element element) {
            super(element, true);
        }

        @Override
        protected int calculateBreakPosition(int start, int end) {
            int cut = super.calculateBreakPosition(start, end);
            if (cut <= start || cut >= end) {
                return cut;
            }
            try {
                String upToNext = getDocument().getText(start, cut - start + 1);
                int space = upToNext.lastIndexOf(' ');
                boolean inKorean =
                        Character.UnicodeScript.of(upToNext.charAt(cut - start)) == Character.UnicodeScript.HANGUL;
                return inKorean && space > 0 ? start + space + 1 : cut;
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}

package org.janggi.board.result;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MailLinkTest {
    @Test
    void aTextIsWholeUpToTheLimit() {
        String longest = "x".repeat(2000 - ResultText.mailTo("").toString().length());
        assertThat(MailLink.of(longest, "Cho won")).isEqualTo(new MailLink(ResultText.mailTo(longest), true));
        assertThat(MailLink.of(longest + "x", "Cho won")).isEqualTo(new MailLink(ResultText.mailTo("Cho won"), false));
    }

    @Test
    void hangulCountsAsItIsEscaped() {
        String names = "가".repeat(250);
        assertThat(MailLink.of(names, names)).isEqualTo(new MailLink(ResultText.mailTo(""), false));
    }
}

package org.janggi.app;

import static org.janggi.driver.By.name;
import static org.janggi.driver.By.text;

import org.janggi.driver.UiNode.State;
import org.junit.jupiter.api.Test;

/** File > Print, as far as the system's own dialog. */
class PrintTest extends SharedAppTest {
    @Test
    void eachTickedMoveAddsADiagramToThePreview() {
        players.newGame("capture");
        players.type("a4b4 a7b7 i4h4 i7h7 a1a2 a10a9 i1i2 i10i9");
        players.seeMoveCount(8);
        app.menu("File", "Print");
        players.see("print.page", "Page 1 of 1");
        app.await(name("print.diagrams").that(State.FOCUSED));
        for (int row = 0; row < 7; row++) {
            app.press("DOWN");
            app.press("SPACE");
        }
        players.see("print.page", "Page 1 of 2");
        app.click(name("print.next"));
        players.see("print.page", "Page 2 of 2");
        app.click(text("Cancel"));
        app.awaitGone(name("print.page"));
    }
}

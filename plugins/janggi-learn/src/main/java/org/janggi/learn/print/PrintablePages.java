package org.janggi.learn.print;

import java.awt.Graphics;
import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.util.List;
import org.janggi.ui.art.Canvas;

/** Gives a printout to a printer. It is laid out again if the system's dialog changes the paper. */
final class PrintablePages implements Printable {
    private final Printout printout;
    private List<Page> pages = List.of();

    PrintablePages(Printout printout) {
        this.printout = printout;
    }

    int count(PageFormat paper) {
        PageLayout layout = new PageLayout(paper.getImageableWidth(), paper.getImageableHeight());
        if (pages.isEmpty() || !pages.get(0).layout().equals(layout)) {
            pages = printout.pages(layout);
        }
        return pages.size();
    }

    @Override
    public int print(Graphics graphics, PageFormat paper, int index) {
        int count = count(paper);
        if (index >= count) {
            return NO_SUCH_PAGE;
        }
        Canvas.draw(graphics, g -> {
            g.translate(paper.getImageableX(), paper.getImageableY());
            pages.get(index).paint(g, (index + 1) + " / " + count);
        });
        return PAGE_EXISTS;
    }
}

package org.janggi.shell.window;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;
import org.netbeans.swing.tabcontrol.TabDisplayer;
import org.netbeans.swing.tabcontrol.plaf.AbstractViewTabDisplayerUI;
import org.netbeans.swing.tabcontrol.plaf.TabLayoutModel;
import org.openide.util.NbBundle.Messages;
import org.openide.windows.TopComponent;

/**
 * A flat row of tabs with the chosen one underlined. The platform's own rows keep their colours in static fields, so
 * they cannot follow a change of theme, and they carry buttons and menus meant for documents.
 */
public final class TabRowUI extends AbstractViewTabDisplayerUI {
    private static final int HEIGHT = 30;
    private static final int TEXT_INSET = 14;
    private static final int CLOSE_WIDTH = 30;
    private static final int UNDERLINE_INSET = 6;
    private static final int UNDERLINE_HEIGHT = 2;

    private TabRowUI(TabDisplayer displayer) {
        super(displayer);
    }

    @Override
    @Messages("tabs=Windows")
    public void installUI(JComponent row) {
        super.installUI(row);
        row.getAccessibleContext().setAccessibleName(Bundle.tabs());
    }

    /** Swing calls this by reflection. */
    public static ComponentUI createUI(JComponent displayer) {
        return new TabRowUI((TabDisplayer) displayer);
    }

    @Override
    public Dimension getPreferredSize(JComponent row) {
        return UIScale.scale(new Dimension(100, HEIGHT));
    }

    @Override
    protected TabLayoutModel createLayoutModel() {
        return new TabLayout(displayer, this::naturalWidths);
    }

    private int[] naturalWidths() {
        int[] widths = widthsFromTitles();
        return IntStream.of(widths)
                .map(width -> roomBeforeTitles(widths) + width)
                .toArray();
    }

    private int[] widthsFromTitles() {
        FontMetrics metrics = getTxtFontMetrics();
        return IntStream.range(0, getDataModel().size())
                .map(index -> metrics.stringWidth(getDataModel().getTab(index).getText()) + roomAfterTitle(index))
                .toArray();
    }

    /** In a crowded row the gaps give way before the titles do. */
    private int roomBeforeTitles(int[] widthsFromTitles) {
        int tabs = widthsFromTitles.length;
        int spare = displayer.getWidth() - IntStream.of(widthsFromTitles).sum();
        return Math.max(UIScale.scale(UNDERLINE_INSET), Math.min(UIScale.scale(TEXT_INSET), spare / tabs));
    }

    /** Only the chosen tab has a close button. */
    private int roomAfterTitle(int index) {
        return UIScale.scale(isSelected(index) ? CLOSE_WIDTH : UNDERLINE_INSET);
    }

    @Override
    protected Font getTxtFont() {
        return UIManager.getFont("Label.font");
    }

    @Override
    public Icon getButtonIcon(int buttonId, int buttonState) {
        return UIManager.getIcon("TabbedPane.closeIcon");
    }

    @Override
    protected void paintDisplayerBackground(Graphics g, JComponent row) {
        g.setColor(UIManager.getColor("TabRow.background"));
        g.fillRect(0, 0, row.getWidth(), row.getHeight());
    }

    @Override
    protected void paintTabBackground(Graphics g, int index, int x, int y, int width, int height) {
        // Tabs share the background of their row.
    }

    @Override
    protected void paintTabContent(Graphics g, int index, String title, int x, int y, int width, int height) {
        int titleEnd = width - roomAfterTitle(index);
        FontMetrics metrics = getTxtFontMetrics();
        int baseline = (height - metrics.getHeight()) / 2 + metrics.getAscent();
        int titleStart = roomBeforeTitles(widthsFromTitles());
        Graphics clipped = g.create(x, y, titleEnd + 1, height);
        clipped.setFont(getTxtFont());
        clipped.setColor(UIManager.getColor(isSelected(index) ? "Janggi.text" : "Janggi.muted"));
        FlatUIUtils.drawString(displayer, clipped, shortened(title, titleEnd - titleStart), titleStart, baseline);
        clipped.dispose();
        if (isSelected(index)) {
            Component close = getControlButtons();
            close.setLocation(x + titleEnd + UIScale.scale(UNDERLINE_INSET), y + (height - close.getHeight()) / 2);
        }
    }

    /** Ends a title that does not fit with an ellipsis, as a label would. */
    private String shortened(String title, int room) {
        FontMetrics metrics = getTxtFontMetrics();
        int end = title.length();
        while (end > 1 && metrics.stringWidth(upTo(title, end)) > room) {
            end--;
        }
        return upTo(title, end);
    }

    private static String upTo(String title, int end) {
        return end == title.length() ? title : title.substring(0, end) + "…";
    }

    @Override
    protected void paintTabBorder(Graphics g, int index, int x, int y, int width, int height) {
        if (isSelected(index)) {
            int inset = UIScale.scale(UNDERLINE_INSET);
            int thickness = UIScale.scale(UNDERLINE_HEIGHT);
            g.setColor(UIManager.getColor(isActive() ? "Janggi.accent" : "Janggi.muted"));
            g.fillRect(x + inset, y + height - thickness, width - 2 * inset, thickness);
        }
    }

    @Override
    public void registerShortcuts(JComponent container) {
        // The inherited shortcuts slide a window away and make it transparent.
    }

    @Override
    protected Controller createController() {
        return new Controller() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!offerMenu(event)) {
                    super.mousePressed(event);
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (!offerMenu(event)) {
                    super.mouseReleased(event);
                }
            }
        };
    }

    private boolean offerMenu(MouseEvent event) {
        if (!event.isPopupTrigger()) {
            return false;
        }
        Point at = event.getPoint();
        int pointed = getLayoutModel().indexOfPoint(at.x, at.y);
        int index = pointed >= 0 ? pointed : getSelectionModel().getSelectedIndex();
        if (index >= 0 && getDataModel().getTab(index).getComponent() instanceof TopComponent window) {
            window.requestActive();
            boolean maximised = displayer.getContainerWinsysInfo().inMaximizedMode(window);
            TabMenu.of(window, maximised, () -> shouldPerformAction(TabDisplayer.COMMAND_MAXIMIZE, index, event))
                    .show(displayer, at.x, at.y);
        }
        return true;
    }
}

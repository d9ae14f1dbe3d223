package org.janggi.app;

import static org.janggi.driver.By.name;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;
import org.janggi.driver.App;
import org.janggi.driver.By;
import org.janggi.driver.UiNode;
import org.janggi.driver.Wait;

/** The side windows as a player sees and handles them. */
record Panes(App app) {
    static final By BOARD = name("Board");
    static final By HISTORY = name("History");
    static final By SERIES = name("Series");

    /** The rows of tabs that take room, those of floating windows first. */
    List<UiNode> rows() {
        return app.screen().findAll(name("Tab Displayer")).stream()
                .filter(row -> !row.bounds().isEmpty())
                .toList();
    }

    /** The titles of all tabs. A row's accessible name lists its own. */
    List<String> tabs() {
        return rows().stream()
                .flatMap(row -> Stream.of(row.label().replaceFirst(".*: ", "").split(", ")))
                .sorted()
                .toList();
    }

    void awaitTabs(String... titles) {
        List<String> wanted = Stream.of(titles).sorted().toList();
        Wait.until("the tabs " + wanted, () -> tabs().equals(wanted));
    }

    Rectangle bounds(By window) {
        return app.awaitSteady(window).bounds();
    }

    /** The first tab of a window's pane. A tab is painted, not a component. */
    Point tab(By window) {
        Rectangle bounds = bounds(window);
        return new Point(bounds.x + 24, bounds.y - 14);
    }

    void chooseOnTab(By window, String item) {
        app.mouse().rightClick(tab(window));
        app.click(App.menuItem(item));
    }

    boolean floats(By window) {
        return app.screen().children().stream()
                .anyMatch(frame ->
                        !frame.findAll(window).isEmpty() && frame.findAll(BOARD).isEmpty());
    }

    void awaitLeftOfBoard(By window) {
        Wait.until(
                window + " left of the board",
                () -> !floats(window) && bounds(window).getMaxX() <= bounds(BOARD).x);
    }

    void awaitRightOfBoard(By window) {
        Wait.until(
                window + " right of the board",
                () -> !floats(window) && bounds(window).x >= bounds(BOARD).getMaxX());
    }
}

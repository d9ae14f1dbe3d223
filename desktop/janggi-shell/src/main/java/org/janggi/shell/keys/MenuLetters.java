package org.janggi.shell.keys;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.MenuElement;

/** Gives the items of an open menu mnemonics. Several modules fill each menu, so none could choose without a clash. */
final class MenuLetters {
    private MenuLetters() {}

    static void assign(MenuElement[] path) {
        for (MenuElement element : path) {
            if (element instanceof JPopupMenu menu) {
                assign(Stream.of(menu.getComponents())
                        .filter(JMenuItem.class::isInstance)
                        .map(JMenuItem.class::cast)
                        .toList());
            }
        }
    }

    private static void assign(List<JMenuItem> items) {
        Set<Integer> taken = items.stream().map(JMenuItem::getMnemonic).collect(Collectors.toCollection(HashSet::new));
        for (JMenuItem item : items) {
            if (item.getMnemonic() == 0 && item.getText() != null) {
                String text = item.getText().toUpperCase(Locale.ROOT);
                String initials = text.replaceAll("\\B\\w", "");
                (initials + text)
                        .chars()
                        .filter(letter -> letter >= 'A' && letter <= 'Z' && !taken.contains(letter))
                        .findFirst()
                        .ifPresent(item::setMnemonic);
                taken.add(item.getMnemonic());
            }
        }
    }
}

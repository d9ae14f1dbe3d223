package org.janggi.ui.controls;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.janggi.ui.layout.Stack;
import org.jspecify.annotations.Nullable;
import org.openide.util.lookup.Lookups;

/** Shows the components that plugins have put in a layer folder. Their classes are loaded only when it is first shown. */
public final class FolderPanel extends JPanel {
    /** Held on to, so that what was typed into them is still there on coming back. */
    private final Map<String, List<JComponent>> loaded = new HashMap<>();

    private @Nullable String shown;

    public FolderPanel() {
        super(new Stack(10));
        setOpaque(false);
    }

    public void showFolder(@Nullable String path) {
        if (!Objects.equals(path, shown)) {
            shown = path;
            removeAll();
            if (path != null) {
                loaded.computeIfAbsent(path, FolderPanel::load).forEach(this::add);
                // A change of theme passes over what is not in a window.
                SwingUtilities.updateComponentTreeUI(this);
            }
            revalidate();
            repaint();
        }
    }

    private static List<JComponent> load(String path) {
        return List.copyOf(Lookups.forPath(path).lookupAll(JComponent.class));
    }
}

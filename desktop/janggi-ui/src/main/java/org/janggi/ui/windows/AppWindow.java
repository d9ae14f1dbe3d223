package org.janggi.ui.windows;

import java.awt.BorderLayout;
import java.io.IOException;
import java.io.ObjectInput;
import org.openide.windows.TopComponent;

/** A window that takes the keyboard when it is activated, and keeps its name in today's language. */
public abstract class AppWindow extends TopComponent {
    protected AppWindow() {
        setLayout(new BorderLayout());
    }

    @Override
    protected void componentActivated() {
        requestFocusInWindow();
    }

    /** The saved layout has the name too, perhaps in another language. */
    @Override
    public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
        String name = getName();
        super.readExternal(in);
        setName(name);
    }
}

/** The settings dialog. Its sections come from the layer folder {@code Janggi/Settings}. */
@NullMarked
package org.janggi.shell.settings;

import org.jspecify.annotations.NullMarked;

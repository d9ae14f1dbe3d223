/** The settings dialog. Its sections come from the layer folder {@code Janggi/Settings}. */
@NullMarked
package org.janggi.branding.settings;

import org.jspecify.annotations.NullMarked;

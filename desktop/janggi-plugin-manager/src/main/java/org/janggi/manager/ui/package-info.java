/** The Plugins dialog. */
@NullMarked
package org.janggi.manager.ui;

import org.jspecify.annotations.NullMarked;

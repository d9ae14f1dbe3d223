/** Actions and menus that follow the app's state. */
@NullMarked
package org.janggi.ui.actions;

import org.jspecify.annotations.NullMarked;

/** Dialogs and menus that show a player's text as it is. */
@NullMarked
package org.janggi.files.ui;

import org.jspecify.annotations.NullMarked;

/** What the player sees of online play: hosting, joining and the invitation. */
@NullMarked
package org.janggi.rooms.ui;

import org.jspecify.annotations.NullMarked;

/** The room server. One thread owns all rooms: it judges a batch of messages, writes the changes, and then answers. */
@NullMarked
package org.janggi.rooms.server;

import org.jspecify.annotations.NullMarked;

CREATE TABLE `bodies` (
	`page_id` integer PRIMARY KEY NOT NULL,
	`content` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `changes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`path` text NOT NULL,
	`rev` integer NOT NULL,
	`from_key` text,
	`from_path` text,
	`sha256` text NOT NULL,
	`author` text NOT NULL,
	`comment` text NOT NULL,
	`via` text NOT NULL,
	`time` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `changes_by_author` ON `changes` (`author`);--> statement-breakpoint
CREATE INDEX `changes_by_key` ON `changes` (`key`);--> statement-breakpoint
CREATE INDEX `changes_by_from_key` ON `changes` (`from_key`);--> statement-breakpoint
CREATE TABLE `edit_counts` (
	`prefix` text NOT NULL,
	`author` text NOT NULL,
	`edits` integer NOT NULL,
	PRIMARY KEY(`prefix`, `author`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `entries` (
	`space` text NOT NULL,
	`key` text NOT NULL,
	`value` text NOT NULL,
	PRIMARY KEY(`space`, `key`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `facets` (
	`page_id` integer NOT NULL,
	`name` text NOT NULL,
	`value` text NOT NULL,
	PRIMARY KEY(`page_id`, `name`, `value`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `facets_by_value` ON `facets` (`name`,`value`);--> statement-breakpoint
CREATE TABLE `nodes` (
	`key` text PRIMARY KEY NOT NULL,
	`parent` text,
	`path` text NOT NULL,
	`pages` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `nodes_by_parent` ON `nodes` (`parent`,`key`);--> statement-breakpoint
CREATE TABLE `pages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`path` text NOT NULL,
	`state` text NOT NULL,
	`moved_to` integer,
	`rev` integer NOT NULL,
	`title` text NOT NULL,
	`sha256` text NOT NULL,
	`size` integer NOT NULL,
	`author` text NOT NULL,
	`time` integer NOT NULL,
	`created_by` text NOT NULL,
	`created_at` integer NOT NULL,
	`fields` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pages_key_unique` ON `pages` (`key`);--> statement-breakpoint
CREATE INDEX `pages_by_state` ON `pages` (`state`,`key`);--> statement-breakpoint
CREATE INDEX `pages_by_time` ON `pages` (`time`);--> statement-breakpoint
CREATE TABLE `revisions` (
	`key` text NOT NULL,
	`rev` integer NOT NULL,
	`path` text NOT NULL,
	`parent_key` text,
	`parent_path` text,
	`parent_rev` integer,
	`title` text NOT NULL,
	`sha256` text NOT NULL,
	`size` integer NOT NULL,
	`author` text NOT NULL,
	`comment` text NOT NULL,
	`via` text NOT NULL,
	`time` integer NOT NULL,
	`location` text NOT NULL,
	`left_at` integer,
	`purged` text,
	PRIMARY KEY(`key`, `rev`)
);
--> statement-breakpoint
CREATE TABLE `search_rows` (
	`page_id` integer PRIMARY KEY NOT NULL,
	`data` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `words` (
	`word` text PRIMARY KEY NOT NULL,
	`pages` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE VIRTUAL TABLE `search_terms` USING fts5(terms, content='', contentless_delete=1, detail=none, tokenize='ascii');
--> statement-breakpoint
-- A search looks each term up in every segment, so keep them few.
INSERT INTO `search_terms` (`search_terms`, `rank`) VALUES ('automerge', 2);

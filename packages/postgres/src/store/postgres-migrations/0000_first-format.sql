CREATE TABLE "bodies" (
	"page_id" integer PRIMARY KEY NOT NULL,
	"content" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "changes" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"path" text COLLATE "C" NOT NULL,
	"rev" integer NOT NULL,
	"from_key" text COLLATE "C",
	"from_path" text COLLATE "C",
	"sha256" text COLLATE "C" NOT NULL,
	"author" text COLLATE "C" NOT NULL,
	"comment" text COLLATE "C" NOT NULL,
	"via" text COLLATE "C" NOT NULL,
	"time" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "edit_counts" (
	"prefix" text COLLATE "C" NOT NULL,
	"author" text COLLATE "C" NOT NULL,
	"edits" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "entries" (
	"space" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"value" text NOT NULL,
	CONSTRAINT "entries_space_key_pk" PRIMARY KEY("space","key")
);
--> statement-breakpoint
CREATE TABLE "facets" (
	"page_id" integer NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"value" text COLLATE "C" NOT NULL,
	CONSTRAINT "facets_page_id_name_value_pk" PRIMARY KEY("page_id","name","value")
);
--> statement-breakpoint
CREATE TABLE "nodes" (
	"key" text COLLATE "C" PRIMARY KEY NOT NULL,
	"parent" text COLLATE "C",
	"path" text COLLATE "C" NOT NULL,
	"pages" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pages" (
	"id" integer PRIMARY KEY NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"path" text COLLATE "C" NOT NULL,
	"state" text COLLATE "C" NOT NULL,
	"moved_to" integer,
	"rev" integer NOT NULL,
	"title" text COLLATE "C" NOT NULL,
	"sha256" text COLLATE "C" NOT NULL,
	"size" integer NOT NULL,
	"author" text COLLATE "C" NOT NULL,
	"time" bigint NOT NULL,
	"created_by" text COLLATE "C" NOT NULL,
	"created_at" bigint NOT NULL,
	"fields" text NOT NULL,
	CONSTRAINT "pages_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "postings" (
	"term" text COLLATE "C" NOT NULL,
	"block" integer NOT NULL,
	"ids" integer[] NOT NULL,
	CONSTRAINT "postings_term_block_pk" PRIMARY KEY("term","block")
);
--> statement-breakpoint
CREATE TABLE "revisions" (
	"key" text COLLATE "C" NOT NULL,
	"rev" integer NOT NULL,
	"path" text COLLATE "C" NOT NULL,
	"parent_key" text COLLATE "C",
	"parent_path" text COLLATE "C",
	"parent_rev" integer,
	"title" text COLLATE "C" NOT NULL,
	"sha256" text COLLATE "C" NOT NULL,
	"size" integer NOT NULL,
	"author" text COLLATE "C" NOT NULL,
	"comment" text COLLATE "C" NOT NULL,
	"via" text COLLATE "C" NOT NULL,
	"time" bigint NOT NULL,
	"location" text COLLATE "C" NOT NULL,
	"left_at" bigint,
	"purged" text,
	CONSTRAINT "revisions_key_rev_pk" PRIMARY KEY("key","rev")
);
--> statement-breakpoint
CREATE TABLE "search_rows" (
	"page_id" integer PRIMARY KEY NOT NULL,
	"data" "bytea" NOT NULL,
	"terms" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wiki_state" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"format" integer NOT NULL,
	"archive" text COLLATE "C",
	"retired" text COLLATE "C"
);
--> statement-breakpoint
CREATE TABLE "words" (
	"word" text COLLATE "C" PRIMARY KEY NOT NULL,
	"pages" integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX "changes_by_author" ON "changes" USING btree ("author","seq");--> statement-breakpoint
CREATE UNIQUE INDEX "edit_counts_by_prefix" ON "edit_counts" USING btree (md5(prefix),"author");--> statement-breakpoint
CREATE INDEX "facets_by_value" ON "facets" USING btree ("name","value");--> statement-breakpoint
CREATE INDEX "nodes_by_parent" ON "nodes" USING btree (md5(parent),"key");--> statement-breakpoint
CREATE INDEX "pages_by_state" ON "pages" USING btree ("state","key") WHERE state <> 'live';--> statement-breakpoint
CREATE INDEX "pages_by_time" ON "pages" USING btree ("time","id");--> statement-breakpoint
CREATE INDEX "pages_liveness" ON "pages" USING btree ((state || ''));
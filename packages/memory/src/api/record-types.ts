export const RECORD_TYPES = [
  'goal',
  'project',
  'task',
  'decision',
  'knowledge',
  'concept',
  'vision',
  'architecture',
  'handoff',
  'proposal',
] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

/** For each type, every status with those that may follow it. A new record gets the first. */
export const WORKFLOW: Record<RecordType, Record<string, string[]>> = {
  goal: {
    active: ['completed', 'archived'],
    completed: ['active', 'archived'],
    archived: ['active'],
  },
  project: {
    active: ['on_hold', 'completed', 'archived'],
    on_hold: ['active', 'completed', 'archived'],
    completed: ['active', 'archived'],
    archived: ['active'],
  },
  task: {
    pending: ['in_progress', 'completed', 'cancelled'],
    in_progress: ['pending', 'completed', 'cancelled'],
    completed: ['in_progress'],
    cancelled: ['pending'],
  },
  decision: { active: ['superseded'], superseded: [] },
  knowledge: { active: ['archived'], archived: ['active'] },
  concept: { active: ['mastered', 'not_helpful'], mastered: ['active'], not_helpful: ['active'] },
  vision: {
    open: ['discussing', 'maturing', 'promoted', 'dismissed'],
    discussing: ['open', 'maturing', 'promoted', 'dismissed'],
    maturing: ['discussing', 'promoted', 'dismissed'],
    promoted: [],
    dismissed: ['open'],
  },
  architecture: { active: [] },
  handoff: { open: ['resolved'], resolved: ['open'] },
  proposal: { pending: ['accepted', 'rejected'], accepted: [], rejected: [] },
};

export const statusesOf = (type: RecordType): string[] => Object.keys(WORKFLOW[type]);

/** A record whose status is not one of its type's may take any, which is how it is repaired. */
export const nextStatuses = (type: RecordType, status: string): string[] =>
  (Object.hasOwn(WORKFLOW[type], status) && WORKFLOW[type][status]) || statusesOf(type);
